#include "cli/commands.h"

#include "base/error.h"
#include "base/files.h"
#include "bazel/costs.h"
#include "cli/terminal.h"
#include "diagnosis/build_diagnosis.h"
#include "diagnosis/report.h"
#include "machine/detection.h"
#include "net/build_network.h"
#include "plan/plan_file.h"
#include "record/build_folder.h"
#include "record/estimate.h"
#include "report/bundle.h"
#include "resolve/container_image.h"
#include "runner/folder_lock.h"
#include "runner/image_getter.h"
#include "runner/runner.h"
#include "runner/shared_cache.h"
#include "runner/storage.h"
#include "steps/script.h"
#include "survey/preflight.h"

#include <QDir>
#include <QJsonDocument>

namespace wheelwright {
namespace {

Plan planOperand(const QCommandLineParser& arguments) {
    return loadPlan(arguments.positionalArguments().first(), commandCatalog());
}

// What the runner would refuse in the settings, which are no part of the plan.
QList<Finding> networkFindings(const Plan& plan) {
    try {
        withPasswords(networkSettingsFor(plan));
        return {};
    } catch (const Error& error) {
        return {{Severity::Blocker, "network-settings", error.reason(),
                 Message::tr("Correct the proxy or the mirror in the settings.")}};
    }
}

// A log that cannot be diagnosed must not hide the failure that was just printed.
void explainFailure(const BuildState& state, const Folders& folders) {
    const StepState* step = state.step(state.failure.step);
    if (state.status != Status::Failed || !step)
        return;
    try {
        if (const LogDiagnosis log = diagnoseBuild(folders, state, Interface::CommandLine);
            !log.diagnoses.isEmpty())
            printError(diagnosisText(log));
    } catch (const Error& error) {
        printError(error.message());
    }
}

} // namespace

const Catalog& commandCatalog() {
    static const Catalog loaded = Catalog::load(dataFolder());
    return loaded;
}

Preflight preflightHere(const Plan& plan, const QString& folder) {
    const LocalHost host;
    const Folders folders{folder.isEmpty() ? newBuildFolder(plan)
                                           : absolutePath(folder, QDir::currentPath())};
    return preflight(plan, detectMachine(host), commandCatalog(), folders, host);
}

void printJson(const QJsonObject& json) {
    printProduct(QJsonDocument(json).toJson());
}

void warnOf(QList<Finding> findings) {
    findings.removeIf([](const Finding& finding) { return finding.severity == Severity::Note; });
    if (!findings.isEmpty())
        printError(findingsText(findings));
}

int detectCommand(const QCommandLineParser& arguments) {
    const Machine machine = detectMachine(LocalHost());
    if (arguments.isSet("json"))
        printJson(toJson(machine));
    else
        printProduct(machineText(machine));
    return 0;
}

int checkCommand(const QCommandLineParser& arguments) {
    const Plan plan = planOperand(arguments);
    const QList<Finding> found =
        networkFindings(plan) + preflightHere(plan, arguments.value("folder")).findings;
    if (arguments.isSet("json"))
        printJson(toJson(found));
    else
        printProduct(findingsText(found));
    return hasBlocker(found) ? 1 : 0;
}

int scriptCommand(const QCommandLineParser& arguments) {
    const Preflight checked = preflightHere(planOperand(arguments), {});
    warnOf(checked.findings);
    // The script may be for after the blockers are fixed, so only a plan with no steps is refused.
    if (steps(checked.setup, checked.machine).isEmpty())
        return 1;
    const Plan& plan = checked.setup.plan;
    printProduct(arguments.isSet("containerfile")
                     ? planAsContainerfile(plan, checked.machine.cpu.arch, commandCatalog())
                     : buildScript(plan, checked.machine, commandCatalog()));
    return 0;
}

int buildCommand(const QCommandLineParser& arguments) {
    const QString operand = arguments.positionalArguments().first();
    const bool resumes = QFileInfo(operand).isDir();
    if (isOpenedBundle(operand))
        throw Error(Tr::tr("%1 is an opened bundle, which is only for review.").arg(operand));
    if (resumes && (!isBuildFolder(operand) || arguments.isSet("folder")))
        throw Error(Tr::tr("%1 is a folder. Give a plan, or the folder of an earlier build and nothing else.")
                        .arg(operand));
    if (arguments.isSet("clean")) {
        if (!resumes)
            throw Error(Tr::tr("--clean is for the folder of an earlier build."));
        cleanBuild({absolutePath(operand, QDir::currentPath())}, commandCatalog());
    }
    const Plan plan = resumes ? loadPlan(Folders{operand}.plan(), commandCatalog()) : planOperand(arguments);
    const QString folder = resumes ? operand : arguments.value("folder");
    Preflight checked = preflightHere(plan, folder);
    if (lacksImage(checked)) {
        QProcess getter;
        getter.setProcessChannelMode(QProcess::ForwardedChannels);
        startGettingImage(getter, checked);
        getter.waitForFinished(-1);
        checked = preflightHere(plan, folder);
    }
    const Folders& folders = checked.setup.folders;
    warnOf(checked.findings);
    std::optional<FolderLock> claim; // or a second build could replace the plan before this one has its lock
    if (!resumes) {
        if (hasBlocker(checked.findings))
            return 1;
        makeFolder(folders.build);
        if (!claim.emplace(folders.build).tryLock())
            throw Error(Message::tr("A build is already running in %1.").arg(folders.build));
        prepareBuildFolder(checked.setup);
    }
    const SharedCacheUse cacheUse;
    printLine("==> " + Tr::tr("Build folder: %1").arg(folders.build));
    if (const qint64 work = expectedWork(checked.setup); work > 0 && !resumes)
        printLine("==> " + forecastText(work, parallelJobs(checked.setup)));
    const BuildState state =
        runBuild(checked.setup, checked.machine,
                 arguments.isSet("trial") ? std::optional(StepKind::Trial) : std::nullopt);
    const bool succeeded = state.status == Status::Succeeded || state.endedAtTrial;
    (succeeded ? printLine : printError)(outcomeText(state, folders));
    explainFailure(state, folders);
    return succeeded ? 0 : 1;
}

int diagnoseCommand(const QCommandLineParser& arguments) {
    const QString given = arguments.positionalArguments().first();
    const QString operand = isBundle(given) ? openBundle(given) : given;
    const auto build = isBuildFolder(operand) ? readBuild(operand) : std::nullopt;
    const LogDiagnosis log = build && build->state.status == Status::Failed
                                 ? diagnoseBuild(Folders{operand}, build->state, Interface::CommandLine)
                                 : diagnoseLog(isBuildFolder(operand) ? Folders{operand}.log() : operand);
    if (arguments.isSet("json"))
        printJson(toJson(log));
    else
        printProduct(diagnosisText(log));
    return 0;
}

} // namespace wheelwright
