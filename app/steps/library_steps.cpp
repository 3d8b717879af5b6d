#include "resolve/purpose.h"
#include "steps/step_parts.h"
#include "steps/tool_steps.h"

#include <QDir>

namespace wheelwright {
namespace {

// Packaging and verification both use the example programs.
void addExamples(Step& step, const Setup& setup) {
    for (const QString& name :
         QDir(":/resources/scripts").entryList({"example_*", "library_example.py", "lite_model.py"}))
        addScript(step, setup.folders.scripts(), name);
}

Step packageStep(const Setup& setup) {
    Step step{StepKind::Package};
    const Package& package = *setup.package;
    const Folders& folders = setup.folders;
    const QString label = localVersion(setup);
    addExamples(step, setup);
    addScript(step, folders.scripts(), "library_files.py");
    QStringList command{setup.fact("python.program"),
                        addScript(step, folders.scripts(), "package_library.py"),
                        "--package=" + package.name,
                        "--version=" + setup.plan.tensorflow + (label.isEmpty() ? QString() : '+' + label),
                        "--file=" + package.library->file,
                        "--into=" + folders.staging()};
    for (const QString& pattern : package.library->headers)
        command << "--headers=" + pattern;
    for (const QString& folder : package.library->headerFolders)
        command << "--header-folder=" + folder;
    for (const QString& macro : package.library->defines)
        command << "--define=" + macro;
    step.actions << EmptyFolder{folders.staging()}
                 << Run{command, setup.fact("folder.source"), withoutUserPackages}
                 << CollectWheel{folders.staging(), folders.candidate(), ArtifactKind::Library};
    return step;
}

Step exampleStep(const Setup& setup) {
    Step step{StepKind::Verify};
    const QStringList& verify = setup.package->verify;
    addExamples(step, setup);
    addScript(step, setup.folders.scripts(), "verify_tflite.py");
    QStringList command{setup.fact("python.program"),
                        addScript(step, setup.folders.scripts(), verify.first()), setup.folders.candidate()};
    command += expand(verify.mid(1), setup.facts);
    if (!runsHere(setup))
        command << "--link-only";
    if (isForThisGpu(setup))
        command << "--needs-gpu";
    if (setup.fact("TF_NEED_CUDA") == "1" && setup.fact("release.hermetic_cuda") == "1")
        command << "--repositories=" + setup.folders.bazelOutput() + "/external";
    step.actions << withCompiler(setup, command);
    return step;
}

} // namespace

Run withCompiler(const Setup& setup, const QStringList& command) {
    Run run{command, setup.folders.scripts(), withoutUserPackages, compilerLinks(setup)};
    run.environment["CC"] = setup.compiler.path;
    run.environment["CXX"] = setup.fact("compiler.cxx");
    return run;
}

QList<Step> librarySteps(const Setup& setup) {
    const Folders& folders = setup.folders;
    return {packageStep(setup), exampleStep(setup),
            Step{StepKind::Audit,
                 {AuditWheel{folders.candidate()}, PublishWheel{folders.candidate(), folders.wheels()}}}};
}

} // namespace wheelwright
