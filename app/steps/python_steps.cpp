#include "base/hash.h"
#include "base/shell.h"
#include "base/toml.h"
#include "resolve/answers.h"
#include "resolve/tool_choice.h"
#include "steps/step_parts.h"

namespace wheelwright {
namespace {

// The pip of an old Python's venv does not know today's wheels, and would compile them instead.
const QString recentPip = QStringLiteral("pip>=19.3");

// For pip's own install command, and for our scripts that run it.
Run withPip(const QStringList& command, const Setup& setup) {
    Run run{.command = command, .environment = withoutUserPackages, .usesNetwork = true};
    // A package's last release for an old Python often has no wheel. The oldest pips lack the option.
    run.environment["PIP_PREFER_BINARY"] = "1";
    run.environment["PIP_DISABLE_PIP_VERSION_CHECK"] = "1";
    for (const auto& [name, value] : setup.plan.build.environment.asKeyValueRange()) {
        if (name.startsWith("PIP_"))
            run.environment[name] = value;
    }
    if (!setup.plan.build.distdir.isEmpty())
        run.command << "--find-links=" + setup.plan.build.distdir;
    return run;
}

Run pipInstall(const QString& python, const QStringList& arguments, const Setup& setup) {
    Run run = withPip({python, "-m", "pip", "install"}, setup);
    run.command += arguments;
    return run;
}

bool isIsolated(const Setup& setup) {
    return setup.python.environmentKind == "isolated";
}

void addNewEnvironment(Step& step, const Setup& setup, const QString& folder, const QStringList& options = {},
                       const QString& skippedIf = {}) {
    const PythonChoice& python = setup.python;
    QStringList command{python.path, "-m"};
    // Left alone, virtualenv 16 fetches the newest pip, without the proxy or the folder of archives.
    command +=
        python.isolator == "virtualenv" ? QStringList{"virtualenv", "--no-download"} : QStringList{"venv"};
    if (!isIsolated(setup))
        command << "--system-site-packages";
    step.actions << Run{.command = command << options << folder, .skippedIf = skippedIf};
    if (!isIsolated(setup) && python.kind == "venv") {
        // To a venv made from a venv, the "system" is the Python beneath them both.
        const QString packages = "/lib/python" + setup.fact("python.minor") + "/site-packages";
        step.actions << WriteFile{folder + packages + "/shared.pth",
                                  "import site; site.addsitedir(" +
                                      tomlString(python.path.section('/', 0, -3) + packages) + ")\n"};
    }
}

QStringList specifiers(const Setup& setup, bool Requirement::*stage, bool noDependencies) {
    QStringList result;
    for (const Requirement* requirement : applying(setup.catalog->requirements, setup.facts)) {
        if (requirement->*stage && requirement->noDependencies == noDependencies)
            result << specifier(*requirement);
    }
    return result;
}

// What both of our scripts are told of the wheel's needs.
QStringList runRequirements(const Setup& setup, bool upgradesPip) {
    QStringList options{"--name=" + setup.plan.package, "--wheels=" + setup.folders.requirements()};
    if (upgradesPip)
        options << "--pip=" + recentPip;
    return options + requirementOptions(setup);
}

QString addPipScript(Step& step, const Setup& setup, const QString& name) {
    addScript(step, setup.folders.scripts(), "pip_runs.py");
    return addScript(step, setup.folders.scripts(), name);
}

void addWheelInstall(Step& step, const Setup& setup, const QString& environment, const QStringList& options) {
    const QString script = addPipScript(step, setup, "install_wheel.py");
    Run run = withPip(QStringList{environment + "/bin/python", script} + options, setup);
    run.wheelFrom = setup.folders.candidate();
    step.actions << run;
}

// With the wheel goes a script that verifies it on the machine that it is for.
void addPortableCheck(Step& step, const Setup& setup) {
    const QString folder = setup.folders.wheels() + "/verify";
    const QString script = setup.package->verify.first();
    addScript(step, folder, script);
    addScript(step, folder, "verify_computations.py");
    addScript(step, folder, "workloads.py");
    addScript(step, folder, "lite_model.py");
    QStringList options = expand(setup.package->verify.mid(1), setup.facts);
    options.removeIf([](const QString& option) { return option.contains('/'); }); // a file that stays here
    if (setup.fact("TF_NEED_CUDA") == "1" && setup.plan.package == "tensorflow")
        options << "--needs-gpu";
    step.actions << WriteFile{folder + "/run.sh",
                              "# Usage: sh run.sh PYTHON, where that Python has the wheel installed.\n"
                              "exec \"${1:-python3}\" \"$(dirname \"$0\")\"/" +
                                  shellWords(QStringList{script} + options) + '\n'};
}

} // namespace

QStringList requirementOptions(const Setup& setup) {
    QStringList options;
    if (!setup.package->extra.isEmpty())
        options << "--extra=" + setup.package->extra;
    for (const QString& requirement : specifiers(setup, &Requirement::toRun, false))
        options << "--require=" + requirement;
    for (const QString& requirement : specifiers(setup, &Requirement::toRun, true))
        options << "--require-alone=" + requirement;
    return options;
}

Step pythonStep(const Setup& setup) {
    Step step{StepKind::Python};
    const QString python = setup.fact("python.program");
    const QString folder = setup.fact("folder.environment");
    const QString completeMarker = folder + "/.complete";
    const bool isOurs = setup.python.environmentKind != "existing";
    if (isOurs) // pip would mistake a package whose installation was interrupted for a complete one.
        addNewEnvironment(step, setup, folder, {"--clear"}, completeMarker);
    else if (unmetRequirements(setup, setup.python).isEmpty())
        return step;
    if (isIsolated(setup))
        step.actions << pipInstall(python, {recentPip}, setup);
    step.actions << pipInstall(python, specifiers(setup, &Requirement::toBuild, false), setup);
    if (const QStringList alone = specifiers(setup, &Requirement::toBuild, true); !alone.isEmpty())
        step.actions << pipInstall(python, QStringList{"--no-deps"} + alone, setup);
    if (isOurs)
        step.actions << WriteFile{completeMarker, {}};
    return step;
}

Run addVerifyEnvironment(Step& step, const Setup& setup) {
    const PythonChoice& python = setup.python;
    const QString folder = setup.folders.verifyEnvironment();
    const QString marker =
        folder + "/.complete-" + shortHash({python.version, python.kind, python.environmentKind});
    QStringList options{"--clear"};
    // Borrowing pip is quicker, and works where the distribution has left ensurepip out.
    if (!isIsolated(setup) && python.isolator != "virtualenv" && python.packages.contains("pip"))
        options << "--without-pip";
    addNewEnvironment(step, setup, folder, options, marker);
    QStringList command{setup.fact("python.program"), addPipScript(step, setup, "fetch_requirements.py"),
                        "--python=" + folder + "/bin/python", "--marker=" + marker};
    for (const QString& file : setup.package->setupFiles)
        command << "--setup=" + setup.fact("folder.source") + '/' + file;
    if (!setup.package->extra.isEmpty())
        command << "--cuda=" + setup.fact("cuda.version").section('.', 0, 0);
    return withPip(command + runRequirements(setup, isIsolated(setup)), setup);
}

Step verifyStep(const Setup& setup) {
    Step step{StepKind::Verify};
    const QString python = setup.folders.verifyEnvironment() + "/bin/python";
    addWheelInstall(step, setup, setup.folders.verifyEnvironment(), runRequirements(setup, false));
    Run list = withPip({}, setup);
    list.command = {python, "-m", "pip", "list", "--format=json"};
    list.usesNetwork = false;
    list.outputFile = installedPackagesFile(setup.folders);
    step.actions << list;
    if (!runsHere(setup))
        return step;
    const QStringList& verify = setup.package->verify;
    addScript(step, setup.folders.scripts(), "verify_computations.py");
    QStringList command{python, addScript(step, setup.folders.scripts(), verify.first())};
    command += expand(verify.mid(1), setup.facts);
    if (isForThisGpu(setup) && setup.plan.package == "tensorflow")
        command << "--needs-gpu";
    // It does not run in the source, whose tensorflow folder would be imported in place of the wheel.
    step.actions << Run{command, setup.folders.scripts(), withoutUserPackages};
    return step;
}

Step installStep(const Setup& setup, const Machine& machine) {
    Step step{StepKind::Install, {PublishWheel{setup.folders.candidate(), setup.folders.wheels()}}};
    addPortableCheck(step, setup);
    const QString folder = installFolder(setup);
    const bool isNew = !existingInstallPython(setup.plan, machine);
    if (setup.plan.installInto
            .isEmpty()) { // an earlier one may hold the user's packages, and stays if it can
        step.actions << Run{
            {"bash", "-c",
             R"sh([ ! -e "$0" ] || [ "$("$0/bin/python" -V 2>&1)" = "$("$1" -V 2>&1)" ] || mv -T --backup=numbered "$0" "$0.old")sh",
             folder, setup.python.path}};
    }
    if (isNew)
        addNewEnvironment(step, setup, folder);
    QStringList options = runRequirements(setup, isNew && isIsolated(setup));
    if (runsHere(setup))
        options << "--try-import";
    addWheelInstall(step, setup, folder, options);
    return step;
}

QString installFolder(const Setup& setup) {
    if (setup.isLibrary())
        return {};
    return setup.plan.installInto.isEmpty() ? setup.folders.newEnvironment() : setup.plan.installInto;
}

QString installedPackagesFile(const Folders& folders) {
    return folders.requirements() + "/installed.json";
}

} // namespace wheelwright
