#include "steps/steps.h"

#include "base/error.h"
#include "base/files.h"
#include "base/shell.h"
#include "base/toml.h"
#include "resolve/answers.h"
#include "resolve/container.h"
#include "resolve/plan_checks.h"
#include "resolve/remote.h"
#include "resolve/target.h"
#include "resolve/tool_choice.h"
#include "steps/action_cache.h"
#include "steps/tool_steps.h"

namespace wheelwright {
namespace {

// Detection does not count ~/.local's packages, so they must not stand in for the environment's own.
const QMap<QString, QString> withoutUserPackages{{"PYTHONNOUSERSITE", "1"}};

bool bazeliskFollowsTree(const Setup& setup) {
    const SourceKind kind = setup.plan.source.kind;
    return setup.bazel.isBazelisk && (kind == SourceKind::Git || kind == SourceKind::Archive);
}

// A step for inSource() commands. A resumed build may begin at any of them.
Step stepInSource(const Setup& setup, StepKind kind) {
    Step step{kind};
    if (bazeliskFollowsTree(setup))
        step.actions << ReadBazelVersion{setup.fact("folder.source") + "/.bazelversion", setup.bazel.version};
    return step;
}

// With one environment for configure and the build, Bazel's server and caches stay valid between them.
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

Run pip(const QString& python, const QStringList& arguments) {
    return {.command = QStringList{python, "-m", "pip"} + arguments, .environment = withoutUserPackages};
}

Run pipInstall(const QString& python, const QStringList& arguments, const Setup& setup) {
    Run run = pip(python, {"install", "--disable-pip-version-check"});
    run.usesNetwork = true;
    // A package's last release for an old Python often has no wheel. The oldest pips lack the option.
    run.environment["PIP_PREFER_BINARY"] = "1";
    for (const auto& [name, value] : setup.plan.build.environment.asKeyValueRange()) {
        if (name.startsWith("PIP_"))
            run.environment[name] = value;
    }
    if (!setup.plan.build.distdir.isEmpty())
        run.command << "--find-links=" + setup.plan.build.distdir;
    run.command += arguments;
    return run;
}

void addNewEnvironment(Step& step, const Setup& setup, const QString& folder,
                       const QString& completeMarker = {}) {
    const PythonChoice& python = setup.python;
    const bool isolated = python.environmentKind == "isolated";
    QStringList command{python.path, "-m"};
    // Left alone, virtualenv 16 fetches the newest pip, without the proxy or the folder of archives.
    command +=
        python.isolator == "virtualenv" ? QStringList{"virtualenv", "--no-download"} : QStringList{"venv"};
    if (!isolated)
        command << "--system-site-packages";
    if (!completeMarker.isEmpty()) // pip would take a package that it was killed in the middle of for whole
        command << "--clear";
    step.actions << Run{.command = command << folder, .skippedIf = completeMarker};
    if (isolated) {
        // The pip of an old Python's venv does not know today's wheels, and would compile them instead.
        step.actions << pipInstall(folder + "/bin/python", {"pip>=19.3"}, setup);
    } else if (python.kind == "venv") {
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

void addPackagesWithoutDependencies(Step& step, const Setup& setup, const QString& python,
                                    bool Requirement::*stage) {
    if (const QStringList packages = specifiers(setup, stage, true); !packages.isEmpty())
        step.actions << pipInstall(python, QStringList{"--no-deps"} + packages, setup);
}

Step pythonStep(const Setup& setup) {
    Step step{StepKind::Python};
    const QString python = setup.fact("python.program");
    const QString folder = setup.fact("folder.environment");
    const QString completeMarker = folder + "/.complete";
    const bool isOurs = setup.python.environmentKind != "existing";
    if (isOurs)
        addNewEnvironment(step, setup, folder, completeMarker);
    else if (unmetRequirements(setup, setup.python).isEmpty())
        return step;
    step.actions << pipInstall(python, specifiers(setup, &Requirement::toBuild, false), setup);
    addPackagesWithoutDependencies(step, setup, python, &Requirement::toBuild);
    if (isOurs)
        step.actions << WriteFile{completeMarker, {}};
    return step;
}

Step patchStep(const Setup& setup) {
    Step step{StepKind::Patches};
    for (const Patch* patch : setup.patches()) {
        const QString file = setup.folders.scripts() + '/' + patch->id + ".patch";
        step.actions << WriteFile{file, patch->diff} << ApplyPatch{file, setup.fact("folder.source")};
    }
    return step;
}

QList<Configure::Expectation> expectations(const Answer& answer, Facts facts) {
    QList<Configure::Expectation> expected;
    for (const auto* record : applying(answer.question->recorded, facts)) {
        for (const QString& word :
             record->text.contains("{word}") ? wordsOf(answer.value) : QStringList{""}) {
            facts["word"] = word;
            expected << Configure::Expectation{answer.question->id, expand(record->text, facts),
                                               record->present};
        }
    }
    return expected;
}

Step configureStep(const Setup& setup) {
    Configure configure{inSource(setup, {"bash", "./configure"}),
                        setup.fact("folder.source") + "/.tf_configure.bazelrc"};
    configure.run.usesNetwork = setup.bazel.isBazelisk;
    for (const Answer& answer : setup.answers) {
        const Question& question = *answer.question;
        if (question.isOption)
            continue;
        if (!answer.value.isEmpty())
            configure.run.environment[question.id] = answer.value;
        if (!question.prompt.isEmpty())
            configure.prompts << Configure::Prompt{question.id, question.prompt, answer.value};
        configure.expectations += expectations(answer, setup.facts);
    }
    Step step = stepInSource(setup, StepKind::Configure);
    step.actions << configure;
    return step;
}

Step compileStep(const Setup& setup, const Machine& machine) {
    QStringList command{setup.folders.programs() + "/bazel", "build", "--color=no", "--curses=no"};
    for (const Flag* flag : applying(setup.catalog->flags, setup.facts))
        command += expand(flag->build, setup.facts);
    Run run =
        inSource(setup, command + targetFlags(setup) + diskCacheFlags(setup, machine) + remoteFlags(setup) +
                            setup.plan.build.flags + QStringList{setup.package->target});
    run.usesNetwork = true;
    run.pathPrefix.removeOne(setup.folders.programs()); // PATH is part of every action's key
    Step step = stepInSource(setup, StepKind::Compile);
    step.actions << run;
    return step;
}

Step wheelStep(const Setup& setup) {
    Step step = stepInSource(setup, StepKind::Package);
    const Package& package = *setup.package;
    if (!package.assemble.isEmpty()) {
        Run assemble = inSource(setup, expand(package.assemble, setup.facts));
        if (package.assembleWithoutBazel) {
            const QString idle = setup.folders.scripts() + "/built-already";
            step.actions << WriteLauncher{idle + "/bazel", "true"};
            assemble.pathPrefix.prepend(idle);
        }
        step.actions << EmptyFolder{setup.folders.staging()} << assemble;
    }
    const bool isWhole = package.wheels.startsWith('/') || package.wheels.startsWith('{');
    const QString from = expand(isWhole ? package.wheels : "{folder.source}/" + package.wheels, setup.facts);
    step.actions << CollectWheel{from, setup.folders.wheels()};
    return step;
}

// These own the same files under other names, so pip would leave a mixture of two builds.
QStringList rivalsIn(const Python& python, const Setup& setup) {
    QStringList rivals{"tensorflow-cpu",   "tensorflow-gpu", "tensorflow-rocm", "tensorflow-cpu-aws",
                       "intel-tensorflow", "tf-nightly",     "tf-nightly-cpu",  "tf-nightly-gpu"};
    rivals.removeIf([&](const QString& name) { return !python.packages.contains(name); });
    return setup.plan.package == "tensorflow" ? rivals : QStringList();
}

Step installStep(const Setup& setup, const Machine& machine) {
    Step step{StepKind::Install};
    const QString folder = installFolder(setup);
    const QString python = folder + "/bin/python";
    if (setup.plan.installInto.isEmpty())
        step.actions << EmptyFolder{folder};
    if (const Python* existing = existingInstallPython(setup.plan, machine); !existing)
        addNewEnvironment(step, setup, folder);
    else if (const QStringList rivals = rivalsIn(*existing, setup); !rivals.isEmpty())
        step.actions << pip(python, QStringList{"uninstall", "--yes"} + rivals);
    // First the wheel alone, since pip would keep a stock one of the same version; then what it needs.
    Run alone = pipInstall(python, {"--force-reinstall", "--no-deps"}, setup);
    Run withDependencies = pipInstall(python, specifiers(setup, &Requirement::toRun, false), setup);
    alone.wheelFrom = withDependencies.wheelFrom = setup.folders.wheels();
    step.actions << alone << withDependencies;
    addPackagesWithoutDependencies(step, setup, python, &Requirement::toRun);
    return step;
}

Step verifyStep(const Setup& setup) {
    // A wheel for a newer CPU than this one can only be run by the audit, under emulation.
    if (setup.fact("target.given") == "1" && !setup.fact("cpu.exceeded").isEmpty())
        return {StepKind::Verify};
    const QStringList& verify = setup.package->verify;
    const QString script = setup.folders.scripts() + '/' + verify.first();
    // Not in the source, whose tensorflow folder would be imported in place of the wheel.
    const Run run{QStringList{installFolder(setup) + "/bin/python", script} +
                      expand(verify.mid(1), setup.facts),
                  setup.folders.scripts()};
    return {
        StepKind::Verify,
        {WriteFile{script, QString::fromUtf8(readFile(":/resources/scripts/" + verify.first(), mebibyte))},
         run}};
}

} // namespace

QList<Step> steps(const Setup& setup, const Machine& machine) {
    if (!containerObstacles(setup, machine).isEmpty() || !unusableChoices(setup, machine).isEmpty())
        return {};
    QList<Step> all{containerStep(setup, machine),
                    sourceStep(setup),
                    toolchainStep(setup),
                    bazelStep(setup),
                    pythonStep(setup),
                    patchStep(setup),
                    configureStep(setup),
                    compileStep(setup, machine),
                    wheelStep(setup),
                    installStep(setup, machine),
                    verifyStep(setup),
                    Step{StepKind::Audit, {AuditWheel{setup.folders.wheels()}}}};
    all.removeIf([](const Step& step) { return step.actions.isEmpty(); });
    return all;
}

QString installFolder(const Setup& setup) {
    return setup.plan.installInto.isEmpty() ? setup.folders.newEnvironment() : setup.plan.installInto;
}

QString treeBazelVersion() {
    return shellVariable("bazel_version");
}

} // namespace wheelwright
