#include "base/version.h"
#include "plan/kit_manifest.h"
#include "resolve/answers.h"
#include "steps/step_parts.h"
#include "steps/tool_steps.h"

namespace wheelwright {
namespace {

// micromamba cannot read a channel whose path has a space, as that of a memory stick often has.
QString kitChannelLink(const Setup& setup) {
    return setup.folders.tools + "/kit-channel";
}

Run createCondaEnvironment(const Setup& setup, const QString& micromamba, const QString& prefix,
                           const QStringList& packages) {
    const QString channel =
        setup.plan.build.kit.isEmpty() ? "conda-forge" : "file://" + kitChannelLink(setup);
    return {.command =
                QStringList{micromamba, "create", "--yes", "--root-prefix", setup.folders.tools + "/conda",
                            "--prefix", prefix, "--override-channels", "--channel", channel} +
                packages,
            .usesNetwork = true,
            .doneMarker = prefix + "/.complete"};
}

// What 43-flags-runtime.toml points the linker at. The compiler's own folder stays as conda made it, so
// programs that stay on this machine, such as a bootstrapped Bazel, still find its libraries.
void addRuntime(Step& step, const Setup& setup, const QString& micromamba) {
    const CompilerChoice& compiler = setup.compiler;
    const QString runtime = setup.fact("compiler.runtime");
    step.actions << createCondaEnvironment(setup, micromamba, runtime, compiler.fetched->runtime);
    // In a folder that has no shared library, the linker takes the static one for -lstdc++.
    step.actions << Run{
        .command = {"bash", "-c",
                    R"sh(mkdir -p "$1/static" && cp "$("$0" -print-file-name=libstdc++.a)" "$1/static")sh",
                    compiler.path, runtime},
        .doneMarker = runtime + "/static/.complete"};
    if (compiler.family == "gcc")
        step.actions << Run{
            .command = {"bash", "-c", R"sh(sed 's/-rpath [^}]*//' "$("$0" -print-file-name=specs)" >"$1")sh",
                        compiler.path, runtime + "/no-rpath.specs"},
            .doneMarker = runtime + "/no-rpath.specs.complete"};
}

void addCompiler(Step& step, const Setup& setup, const QString& micromamba) {
    const CompilerChoice& compiler = setup.compiler;
    step.actions << createCondaEnvironment(setup, micromamba, compiler.prefix, compiler.fetched->packages);
    for (const QString& folder : compilerLinks(setup)) {
        step.actions << Run{{"mkdir", "-p", folder}};
        for (const auto& [name, path] : compiler.fetched->links.asKeyValueRange())
            step.actions << Run{{"ln", "-sf", compiler.prefix + '/' + path, folder + '/' + name}};
    }
    // These Bazels have the compiler look beside itself and then in /usr/bin, whose gold fails on the
    // sysroot.
    if (compiler.family == "gcc" && inRange(setup.bazel.version, "<0.24")) {
        for (const QString name : {"as", "ld", "ld.gold"}) {
            if (compiler.fetched->links.contains(name))
                step.actions << Run{{"ln", "-sf", compiler.prefix + '/' + compiler.fetched->links[name],
                                     compiler.prefix + "/bin/" + name}};
        }
    }
    // Up to 3.8, Python.h includes crypt.h, which conda-forge keeps where its compilers do not look.
    if (inRange(setup.python.version, "<=3.8") && compiler.fetched->packages.contains("libxcrypt"))
        step.actions << Run{
            {"bash", "-c", R"(cp "$0/include/crypt.h" "$0"/*/sysroot/usr/include)", compiler.prefix}};
    if (!setup.fact("compiler.runtime").isEmpty())
        addRuntime(step, setup, micromamba);

    // The preflight could not try the flags, because the compiler was not there yet.
    step.actions << Run{QStringList{compiler.path} + wordsOf(setup.fact("CC_OPT_FLAGS")) +
                        QStringList{"-x", "c++", "-c", "/dev/null", "-o", "/dev/null"}};
    if (inRange(setup.plan.tensorflow, "<=2.13")) { // later ones bring a Python of their own
        step.actions << Run{
            {"bash", "-c",
             R"sh("$0" -x c++ -fsyntax-only -I "$("$1" -c "$2")" -include Python.h /dev/null)sh",
             compiler.path, setup.python.path, "import sysconfig; print(sysconfig.get_path('include'))"}};
    }
}

void addToolkit(Step& step, const Setup& setup, const QString& micromamba) {
    const QString toolkit = setup.fact("cuda.path");
    const QString prefix = toolkit.section('/', 0, -2);
    step.actions << createCondaEnvironment(setup, micromamba, prefix, setup.toolkit->packages);
    const QString script = addScript(step, setup.folders.scripts(), "lay_out_cuda.sh");
    step.actions << Run{.command = {"bash", script, prefix, toolkit}, .doneMarker = toolkit + "/.complete"};
}

} // namespace

QStringList compilerLinks(const Setup& setup) {
    return setup.compiler.fetched ? QStringList{setup.compiler.prefix + "/links"} : QStringList();
}

Step toolchainStep(const Setup& setup) {
    Step step{StepKind::Toolchain};
    if (!setup.python.fetched && !setup.compiler.fetched && !setup.toolkit)
        return step;
    QString micromamba = setup.fact("program.micromamba");
    if (micromamba.isEmpty()) {
        const Download download =
            downloadFrom(*setup.catalog->download("micromamba", setup.facts), setup.facts, setup.folders);
        // One that may have come from the plan's folder of archives is for this build alone.
        const bool isShared = download.localFolder.isEmpty();
        micromamba = (isShared ? setup.folders.tools : setup.folders.scripts()) + "/micromamba";
        Run copy = copyProgram(download.file, micromamba);
        if (!isShared)
            copy.doneMarker.clear();
        step.actions << download << copy;
    }
    if (const KitFolders kit{setup.plan.build.kit}; !kit.kit.isEmpty())
        step.actions << Run{{"ln", "-sfT", kit.condaChannel(), kitChannelLink(setup)}};
    if (setup.python.fetched) {
        QStringList packages{"python=" + setup.python.version, "pip"};
        if (setup.python.isolator == "virtualenv")
            packages << "virtualenv";
        step.actions << createCondaEnvironment(setup, micromamba, setup.python.path.section('/', 0, -3),
                                               packages);
    }
    if (setup.compiler.fetched)
        addCompiler(step, setup, micromamba);
    if (setup.toolkit)
        addToolkit(step, setup, micromamba);
    return step;
}

} // namespace wheelwright
