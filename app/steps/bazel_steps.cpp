#include "base/hash.h"
#include "base/version.h"
#include "resolve/remote.h"
#include "resolve/target.h"
#include "steps/step_parts.h"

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

// Bazel knows the system's tools and headers by their paths alone, so we watch them in its place.
Step bazelStepOf(StepKind kind, const Setup& setup, const Machine& machine) {
    Step step = stepInSource(setup, kind);
    const bool isNative = (setup.fact("CC_OPT_FLAGS") + setup.fact("build.flags")).contains("=native");
    QStringList tools{machine.survey.container.imageId, isNative ? setup.fact("cpu.options") : QString()};
    for (const char* fact : {"cuda.version", "cudnn.version", "rocm.version"})
        tools << setup.fact(fact);
    // Old releases compile their tools for this CPU whatever the target.
    const QString part = shortHash({setup.fact("cpu.flags")});
    Run watch = inSource(setup, {"bash", addScript(step, setup.folders.scripts(), "watch_system.sh"),
                                 setup.compiler.path, shortHash(tools),
                                 shortHash({setup.python.version, setup.fact("python.numpy")}),
                                 setup.folders.bazelOutput(), setup.folders.graph(),
                                 usesDiskCache(setup) ? setup.folders.actionCache + '/' + part : QString()});
    if (setup.fact("TF_NEED_CUDA") == "1" && !setup.fact("cuda.path").isEmpty())
        watch.command << setup.fact("cuda.path") + "/bin/nvcc";
    step.actions << watch;
    return step;
}

// Every command gets the same options, or Bazel would analyse the source again for each.
Run bazel(const Setup& setup, const QString& command, const QStringList& last) {
    QStringList words{setup.folders.programs() + "/bazel", command, "--color=no", "--curses=no"};
    for (const Flag* flag : applying(setup.catalog->flags, setup.facts))
        words += expand(flag->build, setup.facts);
    words += targetFlags(setup);
    if (usesDiskCache(setup))
        words << "--disk_cache=" + cacheLink(setup.folders);
    // Left alone, Bazel 7 keeps what it finds in the cache out of the build folder.
    if (usesDiskCache(setup) && inRange(setup.bazel.version, ">=7"))
        words << "--remote_download_outputs=all"
              << "--noexperimental_inmemory_dotd_files";
    if (givesActionGraph(setup))
        words << "--override_repository=wheelwright=" + aspectFolder(setup.folders);
    words += remoteFlags(setup) + setup.plan.build.flags;
    for (const Flag* flag : applying(setup.catalog->flags, setup.facts))
        words += expand(flag->last, setup.facts);
    Run run = inSource(setup, words + last);
    run.pathPrefix.removeOne(setup.folders.programs()); // PATH is part of every action's key
    run.usesNetwork = true; // should it fetch after all, it must not go round the proxy
    return run;
}

} // namespace

QString aspectFolder(const Folders& folders) {
    return folders.graph() + "/aspect";
}

bool givesActionGraph(const Setup& setup) {
    return inRange(setup.bazel.version, ">=0.17");
}

Step downloadStep(const Setup& setup, const Machine& machine) {
    Step step = bazelStepOf(StepKind::Download, setup, machine);
    for (const char* file : {"/WORKSPACE", "/BUILD"})
        step.actions << WriteFile{aspectFolder(setup.folders) + file, {}};
    // Unlike `bazel fetch`, this takes only what the plan's options need.
    const Run analyse = bazel(setup, "build", {"--nobuild", "--keep_going", setup.package->target});
    const Run requirements = addVerifyEnvironment(step, setup);
    step.actions << FetchAll{{analyse, requirements}};
    return step;
}

Step trialStep(const Setup& setup, const Machine& machine) {
    BuildSample sample{.build = bazel(setup, "build", {})};
    if (givesActionGraph(setup)) {
        // Without colours, Bazel deletes whatever looks like a colour code from its binary answer too.
        sample.query =
            bazel(setup, "aquery", {"--color=yes", "--output=proto", "deps(" + setup.package->target + ')'});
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
    step.actions << bazel(setup, "build", {setup.package->target});
    return step;
}

} // namespace wheelwright
