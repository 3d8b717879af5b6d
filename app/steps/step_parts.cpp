#include "steps/step_parts.h"

#include "base/files.h"
#include "resolve/answers.h"
#include "resolve/purpose.h"
#include "steps/tool_steps.h"

namespace wheelwright {
namespace {

bool bazeliskFollowsTree(const Setup& setup) {
    const SourceKind kind = setup.plan.source.kind;
    return setup.bazel.isBazelisk && (kind == SourceKind::Git || kind == SourceKind::Archive);
}

} // namespace

Step stepInSource(const Setup& setup, StepKind kind) {
    Step step{kind};
    if (bazeliskFollowsTree(setup))
        step.actions << ReadBazelVersion{setup.fact("folder.source") + "/.bazelversion", setup.bazel.version};
    return step;
}

Run inSource(const Setup& setup, const QStringList& command) {
    Run run{.command = command,
            .folder = setup.fact("folder.source"),
            .environment = withoutUserPackages,
            .pathPrefix = QStringList{setup.folders.programs()} + compilerLinks(setup) +
                          QStringList{setup.fact("folder.environment") + "/bin"}};
    if (setup.bazel.isBazelisk)
        run.environment["USE_BAZEL_VERSION"] =
            bazeliskFollowsTree(setup) ? treeBazelVersion() : setup.bazel.version;
    for (const Flag* flag : applying(setup.catalog->flags, setup.facts)) {
        for (const auto& [name, value] : flag->environment.asKeyValueRange())
            run.environment[name] = expand(value, setup.facts);
    }
    run.environment.insert(setup.plan.build.environment);
    return run;
}

bool runsHere(const Setup& setup) {
    return setup.fact("target.given") != "1" || setup.fact("cpu.exceeded").isEmpty();
}

bool isForThisGpu(const Setup& setup) {
    if (setup.fact("TF_NEED_CUDA") != "1" || setup.fact("gpu.local_capabilities").isEmpty())
        return false;
    const QStringList here = capabilitiesIn(setup.fact("gpu.local_capabilities"));
    const QStringList built = capabilitiesOf(setup);
    return built.isEmpty()
               ? setup.fact("target.given") != "1"
               : std::ranges::any_of(built, [&](const QString& one) { return here.contains(one); });
}

QString addScript(Step& step, const QString& folder, const QString& name) {
    step.actions << WriteFile{folder + '/' + name,
                              QString::fromUtf8(readFile(":/resources/scripts/" + name, mebibyte))};
    return folder + '/' + name;
}

} // namespace wheelwright
