#include "plan/step_kind.h"

#include "base/error.h"

#include <algorithm>
#include <array>

namespace wheelwright {
namespace {

struct Names {
    StepKind kind;
    const char* id;
    const char* title;
};

constexpr std::array names{
    Names{StepKind::Preflight, "preflight", QT_TRANSLATE_NOOP("Wheelwright", "Check the plan")},
    Names{StepKind::Container, "container", QT_TRANSLATE_NOOP("Wheelwright", "Start the container")},
    Names{StepKind::Source, "source", QT_TRANSLATE_NOOP("Wheelwright", "Get the source")},
    Names{StepKind::Toolchain, "toolchain", QT_TRANSLATE_NOOP("Wheelwright", "Fetch the toolchain")},
    Names{StepKind::Bazel, "bazel", QT_TRANSLATE_NOOP("Wheelwright", "Set up Bazel")},
    Names{StepKind::Python, "python", QT_TRANSLATE_NOOP("Wheelwright", "Prepare Python")},
    Names{StepKind::Patches, "patches", QT_TRANSLATE_NOOP("Wheelwright", "Apply patches")},
    Names{StepKind::Configure, "configure", QT_TRANSLATE_NOOP("Wheelwright", "Configure")},
    Names{StepKind::Download, "download", QT_TRANSLATE_NOOP("Wheelwright", "Download dependencies")},
    Names{StepKind::Trial, "trial", QT_TRANSLATE_NOOP("Wheelwright", "Trial compile")},
    Names{StepKind::Compile, "compile", QT_TRANSLATE_NOOP("Wheelwright", "Compile")},
    Names{StepKind::Package, "wheel", QT_TRANSLATE_NOOP("Wheelwright", "Make the wheel")},
    Names{StepKind::Verify, "verify", QT_TRANSLATE_NOOP("Wheelwright", "Verify")},
    Names{StepKind::Audit, "audit", QT_TRANSLATE_NOOP("Wheelwright", "Audit the wheel")},
    Names{StepKind::Install, "install", QT_TRANSLATE_NOOP("Wheelwright", "Install")}};

} // namespace

QString stepId(StepKind kind) {
    return std::ranges::find(names, kind, &Names::kind)->id;
}

StepKind stepKindFromId(const QString& id) {
    const auto* found = std::ranges::find_if(names, [&](const Names& step) { return id == step.id; });
    return found == names.end() ? StepKind::Preflight : found->kind;
}

QString stepTitle(StepKind kind) {
    return Tr::tr(std::ranges::find(names, kind, &Names::kind)->title);
}

bool isGoverned(StepKind kind) {
    return kind == StepKind::Trial || kind == StepKind::Compile;
}

bool analysesSource(StepKind kind) {
    return kind == StepKind::Download || isGoverned(kind);
}

bool isAlwaysRun(StepKind kind) {
    return kind == StepKind::Compile;
}

bool changesSource(StepKind kind) {
    return kind == StepKind::Patches || kind == StepKind::Configure;
}

bool makesSharedTools(StepKind kind) {
    return kind == StepKind::Toolchain || kind == StepKind::Bazel || kind == StepKind::Python;
}

} // namespace wheelwright
