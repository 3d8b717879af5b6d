#include "plan/step_kind.h"

#include "base/error.h"

#include <algorithm>
#include <array>

namespace wheelwright {
namespace {

// step_kind.h explains each of these.
enum Trait : unsigned {
    Governed = 1,
    AnalysesSource = 2,
    AlwaysRun = 4,
    ChangesSource = 8,
    MakesSharedTools = 16
};

struct Row {
    StepKind kind;
    const char* id;
    const char* title;
    unsigned traits = 0;
};

constexpr std::array rows{
    Row{StepKind::Preflight, "preflight", QT_TRANSLATE_NOOP("Wheelwright", "Check the plan")},
    Row{StepKind::Container, "container", QT_TRANSLATE_NOOP("Wheelwright", "Start the container")},
    Row{StepKind::Source, "source", QT_TRANSLATE_NOOP("Wheelwright", "Get the source")},
    Row{StepKind::Toolchain, "toolchain", QT_TRANSLATE_NOOP("Wheelwright", "Fetch the toolchain"),
        MakesSharedTools},
    Row{StepKind::Bazel, "bazel", QT_TRANSLATE_NOOP("Wheelwright", "Set up Bazel"), MakesSharedTools},
    Row{StepKind::Python, "python", QT_TRANSLATE_NOOP("Wheelwright", "Prepare Python"), MakesSharedTools},
    Row{StepKind::Patches, "patches", QT_TRANSLATE_NOOP("Wheelwright", "Apply patches"), ChangesSource},
    Row{StepKind::Configure, "configure", QT_TRANSLATE_NOOP("Wheelwright", "Configure"), ChangesSource},
    Row{StepKind::Download, "download", QT_TRANSLATE_NOOP("Wheelwright", "Download dependencies"),
        AnalysesSource},
    Row{StepKind::Trial, "trial", QT_TRANSLATE_NOOP("Wheelwright", "Trial compile"),
        AnalysesSource | Governed},
    Row{StepKind::Compile, "compile", QT_TRANSLATE_NOOP("Wheelwright", "Compile"),
        AnalysesSource | Governed | AlwaysRun},
    Row{StepKind::Package, "wheel", QT_TRANSLATE_NOOP("Wheelwright", "Make the package")},
    Row{StepKind::Verify, "verify", QT_TRANSLATE_NOOP("Wheelwright", "Verify")},
    Row{StepKind::Audit, "audit", QT_TRANSLATE_NOOP("Wheelwright", "Audit the package")},
    Row{StepKind::Install, "install", QT_TRANSLATE_NOOP("Wheelwright", "Install")}};

constexpr bool hasRowForEachKind() {
    for (size_t i = 0; i < rows.size(); ++i) {
        if (rows[i].kind != static_cast<StepKind>(i))
            return false;
    }
    return rows.back().kind == lastStepKind;
}

static_assert(hasRowForEachKind(), "Each StepKind needs a row, in the same order.");

const Row& rowOf(StepKind kind) {
    return rows.at(static_cast<size_t>(kind));
}

bool has(StepKind kind, Trait trait) {
    return (rowOf(kind).traits & trait) != 0;
}

} // namespace

QString stepId(StepKind kind) {
    return rowOf(kind).id;
}

StepKind stepKindFromId(const QString& id) {
    const auto* found = std::ranges::find_if(rows, [&](const Row& step) { return id == step.id; });
    return found == rows.end() ? StepKind::Preflight : found->kind;
}

QString stepTitle(StepKind kind) {
    return Tr::tr(rowOf(kind).title);
}

bool isGoverned(StepKind kind) {
    return has(kind, Governed);
}

bool analysesSource(StepKind kind) {
    return has(kind, AnalysesSource);
}

bool isAlwaysRun(StepKind kind) {
    return has(kind, AlwaysRun);
}

bool changesSource(StepKind kind) {
    return has(kind, ChangesSource);
}

bool makesSharedTools(StepKind kind) {
    return has(kind, MakesSharedTools);
}

} // namespace wheelwright
