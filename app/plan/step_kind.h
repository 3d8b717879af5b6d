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

// The name in journals and scripts, which never changes.
QString stepId(StepKind kind);
StepKind stepKindFromId(const QString& id);
QString stepTitle(StepKind kind);

// Bazel compiles in it, so the governor holds compilers back, and it can be paused.
bool isGoverned(StepKind kind);
// It loads the source into Bazel, which must meet the same environment each time or it starts over.
bool analysesSource(StepKind kind);
// It is run even when it has been finished before, since only Bazel knows what is out of date.
bool isAlwaysRun(StepKind kind);
// What changes in the source meanwhile is not the user's edit.
bool changesSource(StepKind kind);
// It writes to the tools folder, where builds must take turns.
bool makesSharedTools(StepKind kind);

} // namespace wheelwright
