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
    Compile,
    Package,
    Install,
    Verify,
    Audit
};

// The name in journals and scripts, which never changes.
QString stepId(StepKind kind);
StepKind stepKindFromId(const QString& id);
QString stepTitle(StepKind kind);

// Bazel compiles in it, so the governor holds compilers back, and it can be paused.
bool isGoverned(StepKind kind);
// It writes to the tools folder, where builds must take turns.
bool makesSharedTools(StepKind kind);

} // namespace wheelwright
