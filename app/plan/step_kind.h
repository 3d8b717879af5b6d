#pragma once

#include <QString>

namespace wheelwright {

// The stages of a build, in the order in which they run.
enum class StepKind {
    Preflight,
    Container,
    Source,
    Toolchain,
    Bazel,
    Python,
    Patches,
    Configure,
    Download,
    Trial,
    Compile,
    Package,
    Verify,
    Audit,
    Install
};

constexpr StepKind lastStepKind = StepKind::Install;

// The step's name in journals and scripts. It must never change.
QString stepId(StepKind kind);
StepKind stepKindFromId(const QString& id);
QString stepTitle(StepKind kind);

// Bazel compiles in such a step, so the governor limits its memory, and the user can pause it.
bool isGoverned(StepKind kind);
// Bazel analyses the source in such a step, and starts again if the environment differs from the last one.
bool analysesSource(StepKind kind);
// Such a step is run even when it has been finished before, since only Bazel knows what is out of date.
bool isAlwaysRun(StepKind kind);
// Files that change in the source during such a step are not counted as the user's edits.
bool changesSource(StepKind kind);
// Such a step writes to the shared tools folder, so builds must take turns.
bool makesSharedTools(StepKind kind);

} // namespace wheelwright
