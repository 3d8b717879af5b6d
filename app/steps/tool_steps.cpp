#include "steps/tool_steps.h"

#include "base/hash.h"
#include "base/version.h"
#include "resolve/container.h"
#include "resolve/tool_choice.h"

namespace wheelwright {
namespace {

// A Bazel that may have come from the plan's folder of archives is for this build alone.
QString bazelPrefix(const Setup& setup, const QString& version) {
    return setup.plan.build.distdir.isEmpty() ? fetchedBazelFolder(setup.folders, version)
                                              : setup.folders.programs() + "/fetched";
}

void addBootstrap(Step& step, const Setup& setup, const QString& archive, const QString& version) {
    const QString work = setup.folders.build + "/bazel-source";
    const QString helpers = setup.folders.scripts() + "/bootstrap";
    const QString prefix = bazelPrefix(setup, version);
    Run compile{.command = {"bash", "-c", R"(bash ./compile.sh && install -D output/bazel "$0")",
                            prefix + "/bin/bazel"},
                .folder = work,
                // Its own label is a guess from the change log. An empty JAVA_HOME makes it take the
                // javac on PATH, which is the one that the preflight has checked.
                .environment = {{"EMBED_LABEL", version}, {"JAVA_HOME", ""}},
                .pathPrefix = QStringList{helpers} + compilerLinks(setup),
                .usesNetwork = true,
                .doneMarker = prefix + "/.complete"};
    // Without these, Bazel downloads a JDK that does not exist for such a machine.
    if (inRange(setup.bazel.version, ">=5"))
        compile.environment["EXTRA_BAZEL_ARGS"] = "--tool_java_runtime_version=local_jdk";
    else if (inRange(setup.bazel.version, ">=0.20"))
        compile.environment["EXTRA_BAZEL_ARGS"] = "--host_javabase=@local_jdk//:jdk";
    // A GCC that is too new for a release is too new for that release's Bazel.
    if (setup.compiler.family == "gcc")
        compile.environment.insert({{"CC", setup.compiler.path}, {"CXX", setup.compiler.cxx}});
    // Its scripts run `python`, which many systems no longer have.
    step.actions << WriteLauncher{helpers + "/python", setup.python.path} << Extract{archive, work} << compile
                 << EmptyFolder{work};
}

QString fetchBazel(Step& step, const Setup& setup) {
    Facts facts = setup.facts;
    if (setup.plan.source.kind != SourceKind::Folder) { // a folder's has been read already
        step.actions << ReadBazelVersion{setup.fact("folder.source") + "/.bazelversion", setup.bazel.version};
        facts["bazel.version"] = treeBazelVersion();
    }
    const Download download = downloadFrom(*setup.bazel.site, facts, setup.folders);
    const QString prefix = bazelPrefix(setup, facts["bazel.version"]);
    QString program = prefix + "/bin/bazel";
    step.actions << download;
    if (setup.bazel.site->form == "installer") {
        // Left alone, the oldest installers also write ~/.bazelrc.
        step.actions << Run{.command = {"mkdir", "-p", prefix}}
                     << Run{.command = {"bash", download.file, "--prefix=" + prefix},
                            .environment = {{"HOME", prefix}},
                            .doneMarker = prefix + "/.complete"};
    } else if (setup.bazel.site->form == "bootstrap") {
        addBootstrap(step, setup, download.file, facts["bazel.version"]);
    } else {
        step.actions << copyProgram(download.file, program);
    }
    return program;
}

// The container needs only this machine's driver; the toolkit is the image's.
QStringList gpuOptions(const Setup& setup, const Machine& machine) {
    if (setup.fact("TF_NEED_ROCM") == "1")
        return {"--device=/dev/kfd", "--device=/dev/dri"};
    if (setup.fact("TF_NEED_CUDA") != "1" || machine.graphics.gpus.isEmpty())
        return {};
    return {machine.survey.container.isPodman ? "--device=nvidia.com/gpu=all" : "--gpus=all"};
}

} // namespace

// The path under the cache mirrors the address, so two files of one name never meet. A plan with a folder of
// archives has a part of the cache to itself, so that no other plan takes its files for the official ones.
Download downloadFrom(const DownloadSite& site, const Facts& facts, const Folders& folders) {
    static const QRegularExpression login(R"(\A[^/]*@)");
    const QString url = expand(site.url, facts);
    const QString query = url.section('?', 1); // like the login, it may hold a token
    const QString path = (query.isEmpty() ? QString() : "/query-" + shortHash({query})) + '/' +
                         url.section('?', 0, 0).section("://", 1).remove(login);
    Download download{url, folders.downloads + path, expand(site.sha256, facts),
                      expand(site.sha256Url, facts), facts["build.distdir"]};
    if (!download.localFolder.isEmpty()) {
        download.trustsLocalFile = download.sha256 != site.sha256;
        download.sharedFile = download.file;
        download.file = folders.downloads + "/distdir-" + shortHash({download.localFolder}) + path;
    }
    return download;
}

Run copyProgram(const QString& from, const QString& to) {
    return {.command = {"install", "-D", "-m", "755", from, to}, .doneMarker = to + ".complete"};
}

Step containerStep(const Setup& setup, const Machine& machine) {
    if (setup.plan.container.image.isEmpty())
        return {StepKind::Container};
    const QStringList folders = mountedFolders(setup.folders);
    // Bazel wants a name for a user whom the image does not know, and keeps its own downloads at home.
    const QStringList options = QStringList{"--env=USER=builder", "--env=HOME=" + setup.folders.tools} +
                                gpuOptions(setup, machine) +
                                mountOptions(folders + mountedInputs(setup.plan));
    return {StepKind::Container,
            {EnterContainer{containerCommand(machine.survey.container, imageOf(setup), options), folders},
             Run{{"true"}}},
            machine.survey.container.imageId};
}

Step bazelStep(const Setup& setup) {
    Step step{StepKind::Bazel};
    const QString programs = setup.folders.programs();
    step.actions << EmptyFolder{programs};
    const QString program = setup.bazel.site ? fetchBazel(step, setup) : setup.bazel.program;
    QStringList startup{"--output_base=" + setup.folders.bazelOutput()};
    // Java would take a quarter of all the RAM, whatever is free, and too little on a small machine.
    startup
        << QString("--host_jvm_args=-Xmx%1m").arg(std::max(2048, setup.fact("build.memory_mb").toInt() / 4));
    for (const Flag* flag : applying(setup.catalog->flags, setup.facts))
        startup += expand(flag->startup, setup.facts);
    // configure runs whichever `bazel` it finds, and must find this one with this build's own server.
    step.actions << WriteLauncher{programs + "/bazel", program, startup};
    return step;
}

} // namespace wheelwright
