#include "resolve/plan_checks.h"

#include "base/error.h"
#include "base/version.h"
#include "resolve/answers.h"
#include "resolve/own_patches.h"
#include "resolve/tool_choice.h"

#include <QUrl>

namespace wheelwright {
namespace {

Fix unsetting(const QString& label, const QString& key) {
    return {.label = label, .unset = {key}};
}

std::optional<PathState> surveyed(const Machine& machine, const QString& path) {
    const auto state = machine.survey.paths.constFind(path);
    return state == machine.survey.paths.cend() ? std::nullopt : std::optional(*state);
}

// Both sentences have %1 for the path.
Finding brokenTool(const QString& key, const QString& path, const QString& absent, const QString& doesNotRun,
                   const Machine& machine) {
    const QString message = (machine.survey.paths.value(path).isFile ? doesNotRun : absent).arg(path);
    return {Severity::Blocker, key + "-missing", message,
            Tr::tr("Correct the path, or let the wizard find or fetch it."),
            unsetting(Tr::tr("Choose for me"), "tools." + key)};
}

void checkAnswers(QList<Finding>& found, const Setup& setup, const Machine& machine) {
    QStringList unused = setup.plan.configure.keys() + setup.plan.options.keys();
    for (const Answer& answer : setup.answers) {
        const Question& question = *answer.question;
        unused.removeAll(question.id);
        const QString problem = problemWith(answer, machine);
        if (problem.isEmpty())
            continue;
        found << Finding{
            Severity::Blocker, "invalid-answer",
            Tr::tr("“%1” (%2) cannot be “%3”.").arg(recipeText(question.label), question.id, answer.value),
            problem};
        if (answer.value != answer.preset)
            found.last().fix = unsetting(Tr::tr("Use the preset"),
                                         (question.isOption ? "options." : "configure.") + question.id);
    }
    if (!unused.isEmpty()) {
        found << Finding{
            Severity::Note, "unused-answers",
            Tr::tr("These answers do not apply to this build and are ignored: %1.").arg(unused.join(", ")),
            Tr::tr("They belong to another release, or to a feature that is switched off.")};
    }
    if (!machine.survey.flagsComplaint.isEmpty()) {
        found << Finding{.severity = Severity::Blocker,
                         .id = "compiler-flags",
                         .message = Tr::tr("%1 refuses the optimisation flags: %2")
                                        .arg(setup.compiler.path, machine.survey.flagsComplaint),
                         .remedy = Tr::tr("Use flags that this compiler knows, or a newer compiler."),
                         .fix = unsetting(Tr::tr("Use the preset"), "configure.CC_OPT_FLAGS"),
                         .overridable = true};
    }
}

// Bazel would take any other word for a target.
void checkBazelFlags(QList<Finding>& found, const QStringList& flags) {
    static const QRegularExpression oneFlag(R"(\A--?[\w@/][^\s=]*(=(?!.*\s--\w).*)?\z)");
    static const QRegularExpression takesValue(
        R"(\A(-[cj]|--(config|define|jobs|compilation_mode|\w*opt|\w+_env|local_\w*resources))\z)");
    for (qsizetype i = 0; i < flags.size(); ++i) {
        if (takesValue.match(flags[i]).hasMatch() && !flags.value(i + 1).trimmed().isEmpty()) {
            ++i;
        } else if (takesValue.match(flags[i]).hasMatch() || !oneFlag.match(flags[i]).hasMatch()) {
            found << Finding{
                .severity = Severity::Blocker,
                .id = "invalid-flag",
                .message = flags[i].trimmed().isEmpty()
                               ? Tr::tr("One of the extra Bazel flags is empty.")
                               : Tr::tr("“%1” is not one whole Bazel flag.").arg(flags[i]),
                .remedy =
                    Tr::tr("Give each flag by itself with its value, as in --config=mkl, or remove it."),
                .overridable = true};
        }
    }
}

void checkDisabledPatches(QList<Finding>& found, const Setup& setup) {
    for (const QString& id : setup.plan.disabledPatches) {
        if (const Patch* patch = findById(setup.catalog->patches, id); !patch || patch->id != id)
            found << Finding{
                Severity::Warning, "unknown-patch",
                Tr::tr("The plan switches off the patch “%1”, but there is none of that name.").arg(id),
                Tr::tr("Correct the name, or remove it from the plan.")};
    }
}

// The wheel's environment is made last, so this would otherwise fail after hours.
void checkIsolation(QList<Finding>& found, const Setup& setup, const Machine& machine) {
    const PythonChoice& python = setup.python;
    const bool makesOneToBuild = python.environmentKind != "existing";
    // The environment that verifies the wheel can do with a venv that lacks ensurepip.
    const bool canVerify = inRange(python.version, ">=3") && python.packages.contains("pip");
    const bool makesOneToInstall = !existingInstallPython(setup.plan, machine) || !canVerify;
    const bool isSystemPackage = python.kind == "system" && makesOneToBuild; // which the recipes name
    if (python.version.isEmpty() || !python.isolator.isEmpty() || isSystemPackage ||
        !(makesOneToBuild || makesOneToInstall))
        return;
    found << Finding{
        Severity::Blocker, "python-environment",
        Tr::tr("%1 has to make a new environment, but has neither a working venv nor virtualenv.")
            .arg(python.path),
        Tr::tr("Install virtualenv into it with pip, or use another Python."),
        makesOneToInstall ? Fix{Tr::tr("Fetch a suitable Python"), {{"tools.python", fetchTool}}}
                          : Fix{Tr::tr("Build in that environment"), {{"python.environment", "existing"}}}};
}

void checkFolders(QList<Finding>& found, const Setup& setup, const Machine& machine) {
    const Plan& plan = setup.plan;
    if (const QString problem = problemWithSource(plan.source, machine); !problem.isEmpty())
        found << Finding{Severity::Blocker, "source-missing", problem,
                         Tr::tr("Correct the source, or use the release archive.")};

    QStringList written{setup.folders.build, plan.installInto};
    const bool fetchesTools =
        setup.bazel.site || setup.python.fetched || setup.compiler.fetched || setup.toolkit;
    if (fetchesTools)
        written << setup.folders.tools;
    if (fetchesTools || plan.source.kind == SourceKind::Release)
        written << setup.folders.downloads;
    if (plan.source.kind == SourceKind::Folder && machine.survey.paths.value(plan.source.path).isFolder)
        written << plan.source.path;
    for (const QString& folder : std::as_const(written)) {
        if (const auto state = surveyed(machine, folder); state && !state->isWritable)
            found << Finding{Severity::Blocker, "folder-unwritable",
                             Tr::tr("The folder %1 cannot be written to.").arg(folder),
                             Tr::tr("Choose another folder, or correct its permissions.")};
    }
    if (const auto state = surveyed(machine, plan.build.distdir); state && !state->isFolder)
        found << Finding{Severity::Blocker, "distdir-missing",
                         Tr::tr("There is no folder %1.").arg(plan.build.distdir),
                         Tr::tr("Correct the folder of archives, or leave it out.")};
}

void checkEnvironments(QList<Finding>& found, const Setup& setup, const Machine& machine) {
    const Plan& plan = setup.plan;
    const QStringList unmet = unmetRequirements(setup, setup.python);
    if (setup.python.environmentKind == "existing" && !unmet.isEmpty()) {
        found << Finding{Severity::Warning, "python-requirements",
                         Tr::tr("These will be installed into your environment %1: %2")
                             .arg(setup.fact("folder.environment"), unmet.join(' ')),
                         Tr::tr("To leave it unchanged, build in a new environment."),
                         Fix{Tr::tr("Use a new environment"), {{"python.environment", "isolated"}}}};
    }
    const Python* target = existingInstallPython(plan, machine);
    if (target && !inRange(target->version, setup.fact("python.minor"))) {
        found << Finding{Severity::Blocker, "install-python",
                         Tr::tr("The wheel is built for Python %1, but %2 has Python %3.")
                             .arg(setup.fact("python.minor"), plan.installInto, target->version),
                         Tr::tr("Build with that environment's Python, or install into a new environment."),
                         Fix{Tr::tr("Build with its Python"), {{"tools.python", target->path}}}};
    } else if (target) {
        found << Finding{Severity::Note, "install-existing",
                         Tr::tr("The wheel will replace any %1 in %2.").arg(plan.package, plan.installInto),
                         Tr::tr("To keep both, install into a new environment.")};
    } else if (!machine.survey.paths.value(plan.installInto).isEmpty) {
        found << Finding{Severity::Blocker, "install-folder",
                         Tr::tr("%1 holds files, but is not a Python environment.").arg(plan.installInto),
                         Tr::tr("Name an environment, or a folder that is new or empty.")};
    }
}

} // namespace

QString problemWithSource(const Plan::Source& source, const Machine& machine) {
    if (source.kind == SourceKind::Release)
        return {};
    if (source.kind == SourceKind::Git) {
        if (!QUrl(source.repository).password().isEmpty())
            return Tr::tr("The repository's address holds a password, which would end up in the plan and the "
                          "log. Use git's credential helper.");
        return source.ref.startsWith('-') || source.ref.contains(' ')
                   ? Tr::tr("“%1” is not a tag or a branch.").arg(source.ref)
                   : QString();
    }
    const bool isFolder = source.kind == SourceKind::Folder;
    if (source.path.isEmpty())
        return isFolder ? Tr::tr("Choose the folder that holds the source.")
                        : Tr::tr("Choose the archive that holds the source.");
    const auto state = surveyed(machine, source.path);
    if (!state)
        return {};
    if (!isFolder)
        return state->isFile ? QString() : Tr::tr("There is no file %1.").arg(source.path);
    if (!state->isFolder)
        return Tr::tr("There is no folder %1.").arg(source.path);
    if (!machine.survey.paths.value(source.path + "/configure").isFile)
        return Tr::tr("%1 has no configure script, so it is not the top of a TensorFlow source tree.")
            .arg(source.path);
    return {};
}

QList<Finding> unusableChoices(const Setup& setup, const Machine& machine) {
    QList<Finding> found = ownPatchFindings(setup.plan, machine);
    if (!setup.package)
        found << Finding{Severity::Blocker, "package-unavailable",
                         Tr::tr("TensorFlow %1 has no %2 package that Bazel builds.")
                             .arg(setup.plan.tensorflow, setup.plan.package),
                         Tr::tr("Choose the tensorflow package, or a later release.")};
    const Plan::Source& source = setup.plan.source;
    if ((source.kind == SourceKind::Release && !setup.catalog->download("source", setup.facts)) ||
        (source.kind == SourceKind::Git && source.repository.isEmpty() &&
         !setup.catalog->download("git", setup.facts)))
        found << Finding{
            Severity::Blocker, "source-unavailable",
            Tr::tr("No recipe says where to get the source of TensorFlow %1.").arg(setup.plan.tensorflow),
            Tr::tr("Correct the downloads in your own recipes, or build from a folder or an archive.")};
    if (setup.bazel.version.isEmpty())
        found << brokenTool("bazel", setup.bazel.path, Tr::tr("There is no Bazel at %1."),
                            Tr::tr("%1 is not a Bazel that runs."), machine);
    if (setup.python.version.isEmpty())
        found << brokenTool("python", setup.python.path, Tr::tr("There is no Python at %1."),
                            Tr::tr("%1 is not a Python that runs."), machine);
    if (setup.compiler.path.isEmpty())
        found << Finding{
            Severity::Blocker, "compiler-missing",
            Tr::tr("No C++ compiler is installed, and none that suits can be fetched."),
            Tr::tr("Install %1, or a version close to it.").arg((*setup.release)["tested_compiler"])};
    else if (setup.compiler.version.isEmpty())
        found << brokenTool("compiler", setup.compiler.path, Tr::tr("There is no C++ compiler at %1."),
                            Tr::tr("%1 is not a C++ compiler that runs."), machine);
    const bool needsMicromamba = (setup.python.fetched || setup.compiler.fetched || setup.toolkit) &&
                                 setup.fact("program.micromamba").isEmpty();
    if ((needsMicromamba && !setup.catalog->download("micromamba", setup.facts)) ||
        (setup.bazel.path.isEmpty() && !setup.bazel.site))
        found << Finding{
            Severity::Blocker, "tools-unavailable",
            Tr::tr("The missing tools cannot be fetched for %1.").arg(machine.cpu.arch),
            Tr::tr("Install Bazel, Python and a compiler that suit the release, and name them in the plan.")};
    return found;
}

QList<Finding> planFindings(const Setup& setup, const Machine& machine) {
    QList<Finding> found;
    checkAnswers(found, setup, machine);
    checkBazelFlags(found, setup.plan.build.flags);
    checkDisabledPatches(found, setup);
    checkIsolation(found, setup, machine);
    checkFolders(found, setup, machine);
    checkEnvironments(found, setup, machine);
    if (setup.plan.source.kind == SourceKind::Folder && !setup.patches().isEmpty()) {
        found << Finding{Severity::Warning, "patches-your-folder",
                         Tr::tr("%n patch(es) will be applied to your folder %1.", nullptr,
                                static_cast<int>(setup.patches().size()))
                             .arg(setup.plan.source.path),
                         Tr::tr("To leave it as it is, switch them off or build from a copy.")};
    }
    return found;
}

} // namespace wheelwright
