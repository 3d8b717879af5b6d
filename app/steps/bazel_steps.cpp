#include "base/hash.h"
#include "base/version.h"
#include "plan/kit_manifest.h"
#include "resolve/remote.h"
#include "resolve/target.h"
#include "steps/step_parts.h"
#include "steps/tool_steps.h"

namespace wheelwright {
namespace {

bool usesDiskCache(const Setup& setup) {
    // Old Bazels refuse two caches, and hits from this one would never reach the remote one.
    return setup.plan.build.diskCache && !namesServer(setup.plan.remote) &&
           inRange(setup.bazel.version, ">=0.24");
}

// It leads to the part of the shared cache that belongs to the system's tools and headers as they are now.
QString cacheLink(const Folders& folders) {
    return folders.graph() + "/cache";
}

// With a remote server, this launcher puts the system's tools and headers into Bazel's keys.
QString bazelProgram(const Setup& setup) {
    return (namesServer(setup.plan.remote) ? setup.folders.graph() : setup.folders.programs()) + "/bazel";
}

// Bazel knows the system's tools and headers by their paths alone, so we watch their content for it.
Step bazelStepOf(StepKind kind, const Setup& setup, const Machine& machine) {
    Step step = stepInSource(setup, kind);
    const bool isNative = (setup.fact("CC_OPT_FLAGS") + setup.fact("build.flags")).contains("=native");
    QStringList tools{machine.survey.container.imageId, isNative ? setup.fact("cpu.options") : QString()};
    for (const FactName fact : std::to_array<FactName>({"cuda.version", "cudnn.version", "rocm.version"}))
        tools << setup.fact(fact);
    // Old releases compile their tools for this CPU whatever the target.
    const QString part = shortHash({setup.fact("cpu.flags")});
    addScript(step, setup.folders.scripts(), "list_system.sh");
    Run watch = inSource(setup, {"bash", addScript(step, setup.folders.scripts(), "watch_system.sh"),
                                 setup.compiler.path, shortHash(tools),
                                 shortHash({setup.python.version, setup.fact("python.numpy")}),
                                 setup.folders.bazelOutput(), setup.folders.graph(),
                                 usesDiskCache(setup) ? setup.folders.actionCache + '/' + part : QString()});
    QStringList otherCompilers;
    if (setup.fact("TF_NEED_CUDA") == "1" && !setup.fact("cuda.path").isEmpty())
        otherCompilers << setup.fact("cuda.path") + "/bin/nvcc";
    watch.command += otherCompilers;
    step.actions << watch;
    if (namesServer(setup.plan.remote)) {
        const QStringList arguments{addScript(step, setup.folders.scripts(), "shared_bazel.sh"),
                                    setup.folders.programs() + "/bazel",
                                    setup.folders.bazelOutput(),
                                    setup.folders.graph(),
                                    setup.package->target,
                                    setup.compiler.path};
        step.actions << WriteLauncher{bazelProgram(setup), "bash",
                                      arguments + otherCompilers + QStringList{"--"}};
    }
    return step;
}

// Bazel writes to its cache and the kit may be read-only, so the build works with a copy.
QString kitCacheCopy(const Folders& folders) {
    return folders.requirements() + "/repository-cache";
}

QString kitRepositoryCopy(const Folders& folders, const QString& name) {
    return folders.requirements() + "/repositories/" + name;
}

void addKitCopies(Step& step, const Setup& setup, const Machine& machine) {
    const KitFolders kit{setup.plan.build.kit};
    step.actions << Run{{"bash", "-c",
                         R"(mkdir -p "$1" && if [ -d "$0" ]; then cp -Ru --no-preserve=mode "$0/." "$1"; fi)",
                         kit.bazelCache(), kitCacheCopy(setup.folders)}};
    for (const QString& name : machine.survey.kit.repositories)
        step.actions << Extract{kit.bazelRepository(name), kitRepositoryCopy(setup.folders, name)};
}

QStringList kitFlags(const Setup& setup, const Machine& machine) {
    if (setup.plan.build.kit.isEmpty())
        return {};
    QStringList flags{repositoryCacheOption(setup) + kitCacheCopy(setup.folders)};
    for (const QString& name : machine.survey.kit.repositories)
        flags << "--override_repository=" + name + '=' + kitRepositoryCopy(setup.folders, name);
    return flags;
}

// Every command gets the same options, or Bazel would analyse the source again for each.
Run bazel(const Setup& setup, const Machine& machine, const QString& command, const QStringList& last) {
    QStringList words{bazelProgram(setup), command, "--color=no", "--curses=no"};
    for (const Flag* flag : applying(setup.catalog->flags, setup.facts))
        words += expand(flag->build, setup.facts);
    words += targetFlags(setup);
    if (usesDiskCache(setup))
        words << "--disk_cache=" + cacheLink(setup.folders);
    // Left alone, Bazel 7 keeps what it finds in the cache out of the build folder.
    if ((usesDiskCache(setup) || namesServer(setup.plan.remote)) && inRange(setup.bazel.version, ">=7"))
        words << "--remote_download_outputs=all"
              << "--noexperimental_inmemory_dotd_files";
    if (givesActionGraph(setup))
        words << "--override_repository=wheelwright=" + aspectFolder(setup.folders);
    words += remoteFlags(setup) + setup.plan.build.flags + kitFlags(setup, machine);
    for (const Flag* flag : applying(setup.catalog->flags, setup.facts))
        words += expand(flag->last, setup.facts);
    Run run = inSource(setup, words + last);
    run.pathPrefix.removeOne(setup.folders.programs()); // PATH is part of every action's key
    run.usesNetwork = true; // if it fetches something after all, it must use the proxy
    return run;
}

} // namespace

QString aspectFolder(const Folders& folders) {
    return folders.graph() + "/aspect";
}

QString repositoryCacheOption(const Setup& setup) {
    return inRange(setup.bazel.version, "<0.16") ? "--experimental_repository_cache=" : "--repository_cache=";
}

bool givesActionGraph(const Setup& setup) {
    return inRange(setup.bazel.version, ">=0.17");
}

Step downloadStep(const Setup& setup, const Machine& machine) {
    Step step = bazelStepOf(StepKind::Download, setup, machine);
    for (const char* file : {"/WORKSPACE", "/BUILD"})
        step.actions << WriteFile{aspectFolder(setup.folders) + file, {}};
    if (!setup.plan.build.kit.isEmpty())
        addKitCopies(step, setup, machine);
    // Unlike `bazel fetch`, this takes only what the plan's options need.
    const Run analyse = bazel(setup, machine, "build", {"--nobuild", "--keep_going", setup.package->target});
    FetchAll fetch{{analyse}};
    if (!setup.isLibrary())
        fetch.runs << addVerifyEnvironment(step, setup);
    step.actions << fetch;
    return step;
}

Step trialStep(const Setup& setup, const Machine& machine) {
    BuildSample sample{.build = bazel(setup, machine, "build", {})};
    if (givesActionGraph(setup)) {
        // Without colours, Bazel deletes whatever looks like a colour code from its binary answer too.
        sample.query = bazel(setup, machine, "aquery",
                             {"--color=yes", "--output=proto", "deps(" + setup.package->target + ')'});
        sample.query.outputFile = setup.folders.graph() + "/actions.pb";
        sample.build.command << "--aspects=@wheelwright//:sample.bzl%sample"
                             << "--output_groups=sample"
                             << "--show_result=0";
    }
    Step step = bazelStepOf(StepKind::Trial, setup, machine);
    step.actions << sample;
    return step;
}

Step compileStep(const Setup& setup, const Machine& machine) {
    Step step = bazelStepOf(StepKind::Compile, setup, machine);
    step.actions << bazel(setup, machine, "build", {setup.package->target});
    return step;
}

} // namespace wheelwright
