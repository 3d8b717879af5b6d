#include "steps/steps.h"

#include "base/shell.h"
#include "resolve/answers.h"
#include "resolve/container.h"
#include "resolve/own_patches.h"
#include "resolve/plan_checks.h"
#include "resolve/purpose.h"
#include "steps/offline.h"
#include "steps/step_parts.h"
#include "steps/tool_steps.h"

namespace wheelwright {
namespace {

Step patchStep(const Setup& setup) {
    Step step{StepKind::Patches};
    const QList<const Patch*> patches = setup.patches();
    for (qsizetype at = 0; at < patches.size(); ++at) {
        const Patch& patch = *patches[at];
        // Two of the user's files may have one name.
        const QString name = isOwn(patch) ? "own-" + QString::number(at + 1) + '-' + patch.id.section('/', -1)
                                          : patch.id + ".patch";
        ApplyPatch apply{setup.folders.scripts() + '/' + name, setup.fact("folder.source"),
                         isOwn(patch) ? patch.id : QString()};
        for (const Patch* later : patches.mid(at + 1)) {
            if (changeSameFile(patch.diff, later->diff))
                apply.laterRecords << patchRecordName(later->diff.toUtf8());
        }
        apply.isOptional = patch.isOptional;
        step.actions << WriteFile{apply.file, patch.diff} << apply;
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
        if (question.isOption || !question.passedWhen.holds(setup.facts))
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
    const QString finished = setup.folders.staging() + "/finished";
    QStringList finish{setup.fact("python.program"),
                       addScript(step, setup.folders.scripts(), "finish_wheel.py")};
    if (const QString label = localVersion(setup); !label.isEmpty())
        finish << "--label" << label;
    finish << "--private" << setup.folders.tools << "--private" << setup.folders.build << from << finished;
    step.actions << EmptyFolder{finished} << Run{finish} << CollectWheel{finished, setup.folders.candidate()};
    return step;
}

QList<Step> wheelSteps(const Setup& setup, const Machine& machine) {
    return {wheelStep(setup), verifyStep(setup),
            Step{StepKind::Audit, {AuditWheel{setup.folders.candidate()}}}, installStep(setup, machine)};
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
                    downloadStep(setup, machine),
                    trialStep(setup, machine),
                    compileStep(setup, machine)};
    all += setup.isLibrary() ? librarySteps(setup) : wheelSteps(setup, machine);
    all.removeIf([](const Step& step) { return step.actions.isEmpty(); });
    return takingFromKit(all, setup);
}

QString treeBazelVersion() {
    return shellVariable("bazel_version");
}

} // namespace wheelwright
