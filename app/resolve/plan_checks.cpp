#include "resolve/plan_checks.h"

#include "base/error.h"
#include "base/version.h"
#include "resolve/answers.h"
#include "resolve/own_patches.h"
#include "resolve/tool_choice.h"

#include <QUrl>

namespace wheelwright {
namespace {

Fix unsetting(const Message& label, const QString& key) {
    return {.label = label, .unset = {key}};
}

std::optional<PathState> surveyed(const Machine& machine, const QString& path) {
    const auto state = machine.survey.paths.constFind(path);
    return state == machine.survey.paths.cend() ? std::nullopt : std::optional(*state);
}

// Both messages have %1 for the path.
Finding brokenTool(const QString& key, const QString& path, const Message& absent, const Message& doesNotRun,
                   const Machine& machine) {
    const Fix fix = unsetting(Message::tr("Choose for me"), "tools." + key);
    if (timedOutPrograms(machine).contains(path))
        return timeoutFinding(key + "-missing", path, fix);
    return {Severity::Blocker, key + "-missing",
            (machine.survey.paths.value(path).isFile ? doesNotRun : absent).arg(path),
            Message::tr("Correct the path, or let the wizard find or fetch it."), fix};
}

// Without this warning, a slow nvidia-smi would silently give a build for the CPU alone.
void checkTimeouts(QList<Finding>& found, const Setup& setup, const Machine& machine) {
    const auto isBlocker = [](const auto& tool, const QString& program) {
        return tool.path == program && tool.version.isEmpty();
    };
    for (const QString& program : timedOutPrograms(machine)) {
        if (isBlocker(setup.bazel, program) || isBlocker(setup.python, program) ||
            isBlocker(setup.compiler, program) ||
            (!setup.plan.installInto.isEmpty() && program == setup.plan.installInto + "/bin/python"))
            continue;
        found << timeoutFinding("probe-timeout", program);
        found.last().severity = Severity::Warning;
        found.last().message =
            Message::tr("%1 did not answer in time, so the plan was made without its answer.").arg(program);
    }
}

void checkAnswers(QList<Finding>& found, const Setup& setup, const Machine& machine) {
    QStringList unused = setup.plan.configure.keys() + setup.plan.options.keys();
    for (const Answer& answer : setup.answers) {
        const Question& question = *answer.question;
        unused.removeAll(question.id);
        const Message problem = problemWith(answer, machine);
        if (problem.isEmpty())
            continue;
        found << Finding{Severity::Blocker, "invalid-answer",
                         Message::tr("“%1” (%2) cannot be “%3”.")
                             .arg(recipeMessage(question.label), question.id, answer.value),
                         problem};
        if (answer.value != answer.preset)
            found.last().fix = unsetting(Message::tr("Use the preset"),
                                         (question.isOption ? "options." : "configure.") + question.id);
    }
    if (!unused.isEmpty()) {
        found << Finding{
            Severity::Note, "unused-answers",
            Message::tr("These answers do not apply to this build and are ignored: %1.")
                .arg(unused.join(", ")),
            Message::tr("They belong to another release, or to a feature that is switched off.")};
    }
    if (!machine.survey.flagsComplaint.isEmpty()) {
        found << Finding{.severity = Severity::Blocker,
                         .id = "compiler-flags",
                         .message = Message::tr("%1 refuses the optimisation flags: %2")
                                        .arg(setup.compiler.path, machine.survey.flagsComplaint),
                         .remedy = Message::tr("Use flags that this compiler knows, or a newer compiler."),
                         .fix = unsetting(Message::tr("Use the preset"), "configure.CC_OPT_FLAGS"),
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
                               ? Message::tr("One of the extra Bazel flags is empty.")
                               : Message::tr("“%1” is not a single, complete Bazel flag.").arg(flags[i]),
                .remedy =
                    Message::tr("Give each flag by itself with its value, as in --config=mkl, or remove it."),
                .overridable = true};
        }
    }
}

void checkDisabledPatches(QList<Finding>& found, const Setup& setup) {
    for (const QString& id : setup.plan.disabledPatches) {
        if (const Patch* patch = findById(setup.catalog->patches, id); !patch || patch->id != id)
            found << Finding{
                Severity::Warning, "unknown-patch",
                Message::tr("The plan switches off the patch “%1”, but there is none of that name.").arg(id),
                Message::tr("Correct the name, or remove it from the plan.")};
    }
}

// The wheel's environment is made last, so this would otherwise fail after hours.
void checkIsolation(QList<Finding>& found, const Setup& setup, const Machine& machine) {
    const PythonChoice& python = setup.python;
    const bool makesOneToBuild = python.environmentKind != "existing";
    // The environment that verifies the wheel can do with a venv that lacks ensurepip.
    const bool canVerify = inRange(python.version, ">=3") && python.packages.contains("pip");
    const bool makesOneToInstall =
        !setup.isLibrary() && (!existingInstallPython(setup.plan, machine) || !canVerify);
    const bool isSystemPackage = python.kind == "system" && makesOneToBuild; // the recipes report that case
    if (python.version.isEmpty() || !python.isolator.isEmpty() || isSystemPackage ||
        !(makesOneToBuild || makesOneToInstall))
        return;
    found << Finding{
        Severity::Blocker, "python-environment",
        Message::tr("%1 has to make a new environment, but has neither a working venv nor virtualenv.")
            .arg(python.path),
        Message::tr("Install virtualenv into it with pip, or use another Python."),
        makesOneToInstall
            ? Fix{Message::tr("Fetch a suitable Python"), {{"tools.python", fetchTool}}}
            : Fix{Message::tr("Build in that environment"), {{"python.environment", "existing"}}}};
}

void checkFolders(QList<Finding>& found, const Setup& setup, const Machine& machine) {
    const Plan& plan = setup.plan;
    if (const Message problem = problemWithSource(plan.source, machine); !problem.isEmpty())
        found << Finding{Severity::Blocker, "source-missing", problem,
                         Message::tr("Correct the source, or use the release archive.")};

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
                             Message::tr("The folder %1 cannot be written to.").arg(folder),
                             Message::tr("Choose another folder, or correct its permissions.")};
    }
    if (const auto state = surveyed(machine, plan.build.distdir); state && !state->isFolder)
        found << Finding{Severity::Blocker, "distdir-missing",
                         Message::tr("There is no folder %1.").arg(plan.build.distdir),
                         Message::tr("Correct the folder of archives, or leave it out.")};
    else if (state && state->isEmpty)
        found << Finding{
            Severity::Blocker, "distdir-empty",
            Message::tr("The folder of archives %1 is empty.").arg(plan.build.distdir),
            Message::tr("Put the archives there, or leave it out. To gather all downloads, make an "
                        "offline kit.")};
}

void checkEnvironments(QList<Finding>& found, const Setup& setup, const Machine& machine) {
    const Plan& plan = setup.plan;
    const QStringList unmet = unmetRequirements(setup, setup.python);
    if (setup.python.environmentKind == "existing" && !unmet.isEmpty()) {
        found << Finding{Severity::Warning, "python-requirements",
                         Message::tr("These will be installed into your environment %1: %2")
                             .arg(setup.fact("folder.environment"), unmet.join(' ')),
                         Message::tr("To leave it unchanged, build in a new environment."),
                         Fix{Message::tr("Use a new environment"), {{"python.environment", "isolated"}}}};
    }
    const Python* target = existingInstallPython(plan, machine);
    if (target && !inRange(target->version, setup.fact("python.minor"))) {
        found << Finding{
            Severity::Blocker, "install-python",
            Message::tr("The wheel is built for Python %1, but %2 has Python %3.")
                .arg(setup.fact("python.minor"), plan.installInto, target->version),
            Message::tr("Build with that environment's Python, or install into a new environment."),
            Fix{Message::tr("Build with its Python"), {{"tools.python", target->path}}}};
    } else if (target) {
        found << Finding{
            Severity::Note, "install-existing",
            Message::tr("The wheel will replace any %1 in %2.").arg(plan.package, plan.installInto),
            Message::tr("To keep both, install into a new environment.")};
    } else if (const QString python = plan.installInto + "/bin/python";
               !plan.installInto.isEmpty() && timedOutPrograms(machine).contains(python)) {
        found << timeoutFinding("install-folder", python);
    } else if (!machine.survey.paths.value(plan.installInto).isEmpty) {
        found << Finding{
            Severity::Blocker, "install-folder",
            Message::tr("%1 holds files, but is not a Python environment.").arg(plan.installInto),
            Message::tr("Name an environment, or a folder that is new or empty.")};
    }
}

} // namespace

Message problemWithSource(const Plan::Source& source, const Machine& machine) {
    if (source.kind == SourceKind::Release)
        return {};
    if (source.kind == SourceKind::Git) {
        if (!QUrl(source.repository).password().isEmpty())
            return Message::tr(
                "The repository's address holds a password, which would end up in the plan and the "
                "log. Use git's credential helper.");
        return source.ref.startsWith('-') || source.ref.contains(' ')
                   ? Message::tr("“%1” is not a tag or a branch.").arg(source.ref)
                   : Message();
    }
    const bool isFolder = source.kind == SourceKind::Folder;
    if (source.path.isEmpty())
        return isFolder ? Message::tr("Choose the folder that holds the source.")
                        : Message::tr("Choose the archive that holds the source.");
    const auto state = surveyed(machine, source.path);
    if (!state)
        return {};
    if (!isFolder)
        return state->isFile ? Message() : Message::tr("There is no file %1.").arg(source.path);
    if (!state->isFolder)
        return Message::tr("There is no folder %1.").arg(source.path);
    if (!machine.survey.paths.value(source.path + "/configure").isFile)
        return Message::tr("%1 has no configure script, so it is not the top of a TensorFlow source tree.")
            .arg(source.path);
    return {};
}

QList<Finding> unusableChoices(const Setup& setup, const Machine& machine) {
    QList<Finding> found = ownPatchFindings(setup.plan, machine);
    if (!setup.package)
        found << Finding{Severity::Blocker, "package-unavailable",
                         Message::tr("TensorFlow %1 has no %2 package that Bazel builds.")
                             .arg(setup.plan.tensorflow, setup.plan.package),
                         Message::tr("Choose the tensorflow package, or a later release.")};
    const Plan::Source& source = setup.plan.source;
    if ((source.kind == SourceKind::Release && !setup.catalog->download("source", setup.facts)) ||
        (source.kind == SourceKind::Git && source.repository.isEmpty() &&
         !setup.catalog->download("git", setup.facts)))
        found << Finding{
            Severity::Blocker, "source-unavailable",
            Message::tr("No recipe says where to get the source of TensorFlow %1.")
                .arg(setup.plan.tensorflow),
            Message::tr("Correct the downloads in your own recipes, or build from a folder or an archive.")};
    if (setup.bazel.version.isEmpty())
        found << brokenTool("bazel", setup.bazel.path, Message::tr("There is no Bazel at %1."),
                            Message::tr("%1 does not run, or is not Bazel."), machine);
    if (setup.python.version.isEmpty())
        found << brokenTool("python", setup.python.path, Message::tr("There is no Python at %1."),
                            Message::tr("%1 does not run, or is not Python."), machine);
    const QStringList slowCompilers = machine.timedOut.value("compilers");
    if (setup.compiler.path.isEmpty() && !slowCompilers.isEmpty())
        found << timeoutFinding("compiler-missing", slowCompilers.first());
    else if (setup.compiler.path.isEmpty())
        found << Finding{
            Severity::Blocker, "compiler-missing",
            Message::tr("No C++ compiler is installed, and no suitable one can be fetched."),
            Message::tr("Install %1, or a version close to it.").arg((*setup.release)["tested_compiler"])};
    else if (setup.compiler.version.isEmpty())
        found << brokenTool("compiler", setup.compiler.path, Message::tr("There is no C++ compiler at %1."),
                            Message::tr("%1 does not run, or is not a C++ compiler."), machine);
    const bool needsMicromamba = (setup.python.fetched || setup.compiler.fetched || setup.toolkit) &&
                                 setup.fact("program.micromamba").isEmpty();
    if ((needsMicromamba && !setup.catalog->download("micromamba", setup.facts)) ||
        (setup.bazel.path.isEmpty() && !setup.bazel.site))
        found << Finding{
            Severity::Blocker, "tools-unavailable",
            Message::tr("The missing tools cannot be fetched for %1.").arg(machine.cpu.arch),
            Message::tr(
                "Install Bazel, Python and a compiler that suit the release, and name them in the plan.")};
    return found;
}

QList<Finding> planFindings(const Setup& setup, const Machine& machine) {
    QList<Finding> found;
    checkTimeouts(found, setup, machine);
    checkAnswers(found, setup, machine);
    checkBazelFlags(found, setup.plan.build.flags);
    checkDisabledPatches(found, setup);
    checkIsolation(found, setup, machine);
    checkFolders(found, setup, machine);
    checkEnvironments(found, setup, machine);
    if (setup.plan.source.kind == SourceKind::Folder && !setup.patches().isEmpty()) {
        found << Finding{Severity::Warning, "patches-your-folder",
                         Message::tr("%n patch(es) will be applied to your folder %1.", nullptr,
                                     static_cast<int>(setup.patches().size()))
                             .arg(setup.plan.source.path),
                         Message::tr("To leave it as it is, switch them off or build from a copy.")};
    }
    return found;
}

} // namespace wheelwright
