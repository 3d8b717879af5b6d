#include "runner/wheel_report.h"

#include "audit/audit_text.h"
#include "audit/scripts.h"
#include "audit/trial.h"
#include "base/error.h"
#include "base/files.h"
#include "base/output.h"
#include "machine/probes.h"
#include "plan/plan_file.h"
#include "report/plan_secrets.h"
#include "resolve/own_patches.h"
#include "resolve/pinning.h"
#include "resolve/purpose.h"
#include "resolve/target.h"
#include "runner/audit_process.h"
#include "runner/publishing.h"
#include "steps/steps.h"
#include "steps/tool_steps.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace wheelwright {
namespace {

std::optional<QStringList> tryInstalled(const AuditRequest& request, const Setup& setup,
                                        const Machine& machine, Performer& performer) {
    const QString scripts = setup.folders.scripts();
    const QString python =
        setup.isLibrary() ? setup.fact("python.program") : setup.folders.verifyEnvironment() + "/bin/python";
    const auto command =
        trialCommand(outlineOfScan(request.wheel, request.target), machine.cpu, python, scripts, true);
    if (!command)
        return std::nullopt;
    writeWheelScripts(scripts);
    const auto process =
        performer.logged(setup.isLibrary() ? withCompiler(setup, *command) : Run{*command, scripts});
    QByteArray output;
    QObject::connect(process.get(), &Process::printed, [&](const QByteArray& bytes) { output += bytes; });
    process->run();
    return QString::fromUtf8(output).split('\n');
}

// An environment that was made in a container runs only there.
std::optional<WriteLauncher> containerPython(const Setup& setup, const Machine& machine) {
    const QString python =
        setup.isLibrary() ? setup.fact("python.program") : installFolder(setup) + "/bin/python";
    for (const Action& action : containerStep(setup, machine).actions) {
        if (const auto* container = std::get_if<EnterContainer>(&action))
            return WriteLauncher{setup.folders.containerPython(), container->command.first(),
                                 container->command.mid(1) + QStringList{"-c", R"(exec "$0" "$@")", python}};
    }
    return std::nullopt;
}

QJsonObject toolsUsed(const Setup& setup) {
    const auto tool = [](const auto& choice) {
        return QJsonObject{{"version", choice.version}, {"path", choice.path}};
    };
    QJsonObject compiler = tool(setup.compiler);
    compiler["family"] = setup.compiler.family;
    // The exact version of a fetched Bazel comes from the source, and that of a fetched Python from
    // conda-forge.
    BazelChoice bazel = setup.bazel;
    if (const QString asked =
            bazelVersionIn(LocalHost().read(setup.fact("folder.source") + "/.bazelversion"));
        !asked.isEmpty() &&
        (bazel.site || (bazel.isBazelisk && setup.plan.source.kind != SourceKind::Release)))
        bazel.version = asked;
    PythonChoice python = setup.python;
    if (python.fetched)
        python.version = inspectPython(LocalHost(), python.path).value_or(python).version;
    return {{"tf-wheelwright", QJsonObject{{"version", QCoreApplication::applicationVersion()}}},
            {"bazel", tool(bazel)},
            {"python", tool(python)},
            {"compiler", compiler}};
}

QJsonObject sourceUsed(const Setup& setup, SourceTree& source, const Performer& performer) {
    const Plan::Source& planned = setup.plan.source;
    QJsonObject json{{"kind", sourceKindName(planned.kind)}, {"files_sha256", source.digest()}};
    if (planned.kind != SourceKind::Folder) {
        json[planned.kind == SourceKind::Git ? "commit" : "sha256"] = source.origin();
        json["edited"] = QJsonArray::fromStringList(source.edits());
    } else if (QFileInfo::exists(planned.path + "/.git") && !setup.fact("program.git").isEmpty()) {
        if (const auto commit = performer.outputOf({{"git", "rev-parse", "HEAD"}, planned.path}))
            json["commit"] = commit->trimmed();
    }
    return json;
}

QJsonArray packagesInstalled(const Setup& setup) {
    QJsonArray packages;
    if (setup.isLibrary())
        return packages;
    for (const auto& package :
         QJsonDocument::fromJson(readFile(installedPackagesFile(setup.folders), mebibyte)).array())
        packages << QJsonObject{{"name", package.toObject().value("name")},
                                {"version", package.toObject().value("version")}};
    return packages;
}

QJsonArray patchesApplied(const Setup& setup) {
    QJsonArray patches;
    for (const Patch* patch : setup.patches()) {
        if (patch->isOptional && !QFileInfo::exists(patchRecords(setup.fact("folder.source")) + '/' +
                                                    patchRecordName(patch->diff.toUtf8())))
            continue;
        const QByteArray sum = QCryptographicHash::hash(patch->diff.toUtf8(), QCryptographicHash::Sha256);
        patches << QJsonObject{{"id", patch->id.section('/', -1)},
                               {"own", isOwn(*patch)},
                               {"sha256", QString::fromLatin1(sum.toHex())}};
    }
    return patches;
}

void writeReport(const Setup& setup, const BuildState& state, const QJsonObject& source,
                 const QJsonObject& audit) {
    QJsonArray verified;
    for (const Verification& verification : state.verifications)
        verified << toJson(verification);
    const QJsonObject report{
        {"format", 1},
        {"tensorflow", state.tensorflow},
        {"wheel", toJson(state.wheel.value_or(Artifact()))},
        {"environment", state.environment},
        {"plan", planToToml(withoutSecrets(pinnedPlan(setup)), *setup.catalog)},
        {"source", source},
        {"target", audit["target"]},
        {"built_for", audit["built_for"]},
        {"install_options",
         QJsonArray::fromStringList(setup.isLibrary() ? QStringList() : requirementOptions(setup))},
        {"packages", packagesInstalled(setup)},
        {"tools", toolsUsed(setup)},
        {"patches", patchesApplied(setup)},
        {"verified", verified},
        {"audit", audit}};
    writeFile(setup.folders.candidate() + "/report.json", QJsonDocument(report).toJson());
}

} // namespace

void auditBuild(const Setup& setup, const Machine& machine, SourceTree& source, Performer& performer,
                Control& control, Journal& journal) {
    AuditRequest request{artifactIn(setup.folders.candidate()), targetCpu(setup, machine)};
    // The recipes know the capability of a card whose driver gives only its name.
    request.target.gpus = setup.fact("gpu.capabilities").split(',', Qt::SkipEmptyParts);
    request.trialOutput = tryInstalled(request, setup, machine, performer);
    AuditReport audit = auditInOwnProcess(request, setup.folders.build, control);
    printOut((auditText(audit) + '\n').toUtf8());
    audit.builtFor = purposeOf(setup, machine);
    writeReport(setup, journal.state(), sourceUsed(setup, source, performer), toJson(audit));
    if (const auto launcher = containerPython(setup, machine)) {
        performer(*launcher);
        audit.containerPython = launcher->path;
    }
    journal.record(events::Audited{audit});
    if (audit.verdict != Verdict::Crashes)
        return;
    // It may still work on another machine, so it is kept unless that would replace one that has passed.
    if (!holdsGoodWheel(setup.folders.wheels()))
        performer(PublishWheel{setup.folders.candidate(), setup.folders.wheels()});
    throw Error(audit.evidence.first().text);
}

QString installedPython(const BuildState& state) {
    if (state.needsContainer())
        return state.audit->containerPython;
    return state.environment.isEmpty() ? "python3" : state.environment + "/bin/python"; // a library has none
}

} // namespace wheelwright
