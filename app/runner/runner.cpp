#include "runner/runner.h"

#include "base/error.h"
#include "base/files.h"
#include "base/output.h"
#include "base/translations.h"
#include "net/secrets.h"
#include "record/activity.h"
#include "record/build_folder.h"
#include "record/private_folder.h"
#include "report/plan_secrets.h"
#include "report/scrubber.h"
#include "runner/compile.h"
#include "runner/desktop_services.h"
#include "runner/fingerprint.h"
#include "runner/folder_lock.h"
#include "runner/guard.h"
#include "runner/remote_access.h"
#include "runner/wheel_report.h"
#include "steps/script.h"
#include "survey/preflight.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTimer>

namespace wheelwright {
namespace {

using namespace std::chrono_literals;

class Runner {
public:
    Runner(const Setup& setup, const Machine& machine)
        : m_setup(setup), m_machine(machine), m_steps(steps(setup, machine)), m_lock(setup.folders),
          m_journal(setup.folders.journal()), m_guard(setup.folders) {
        keepPrivate(setup.folders, setup.plan);
        writeFile(setup.folders.machine(),
                  QJsonDocument(Scrubber().json(toJson(machine)).toObject()).toJson());
        if (!m_steps.isEmpty())
            writeFile(setup.folders.script(),
                      buildScript(withoutSecrets(setup.plan), machine, *setup.catalog).toUtf8());
        m_actionsTimer.setSingleShot(true);
        QObject::connect(&m_actionsTimer, &QTimer::timeout, [this] { recordActions(); });
    }

    BuildState run() {
        const KeepAwake awake;
        const qsizetype kept = start();
        QJsonObject ending{{"status", statusId(Status::Succeeded)}};
        try {
            if (!firstBlocker().isEmpty())
                throw Error(inEveryLanguage([this] { return firstBlocker(); }));
            performFrom(kept);
        } catch (const Stopped&) {
            ending = {{"status", statusId(Status::Stopped)}, {"step", stepId(currentStep())}};
        } catch (const Error& error) {
            ending = failure(error);
        }
        endLeftoverServer(m_setup.folders.bazelOutput()); // in a container it need not be a descendant
        endDescendants();
        m_journal.record("ended", Scrubber().json(ending).toObject());
        notifyOfEnd(m_journal.state());
        return m_journal.state();
    }

private:
    bool isFinished(const Step& step) const {
        const BuildState& earlier = m_journal.state();
        // A faulty wheel is mended in the source. Bazel knows what has changed there, and we do not.
        const bool wheelWasFaulty =
            earlier.status == Status::Failed &&
            QList{StepKind::Package, StepKind::Verify, StepKind::Audit}.contains(earlier.failure.step);
        if (step.kind == StepKind::Compile && wheelWasFaulty)
            return false;
        const StepState* done = earlier.step(step.kind);
        return done && done->status == Status::Succeeded &&
               done->fingerprint == fingerprint(step, m_setup.folders);
    }

    qsizetype start() {
        const BuildState& earlier = m_journal.state();
        QStringList ids;
        qsizetype kept = 0;
        for (const Step& step : std::as_const(m_steps)) {
            if (kept == ids.size() && isFinished(step))
                ++kept;
            ids << stepId(step.kind);
        }
        if (m_steps.isEmpty()) { // a tool has gone missing: what was finished stays finished
            for (const StepState& step : earlier.steps)
                ids << stepId(step.kind);
            kept = ids.size();
        }
        if (const QFileInfo socket(earlier.socket);
            !socket.isFile() && socket.fileName().startsWith("tf-wheelwright-"))
            QFile::remove(earlier.socket); // a killed runner's
        m_journal.record("started", {{"tensorflow", m_setup.plan.tensorflow},
                                     {"package", m_setup.plan.package},
                                     {"environment", installFolder(m_setup)},
                                     {"socket", m_control.socketPath()},
                                     {"pid", QCoreApplication::applicationPid()},
                                     {"steps", QJsonArray::fromStringList(ids)},
                                     {"kept", kept}});
        adoptOrphans();
        endLeftoverServer(m_setup.folders.bazelOutput());
        return kept;
    }

    // Empty where there is none.
    QString firstBlocker() const {
        QList<Finding> found = preflightFindings(m_setup, m_machine);
        // A build that has begun holds much of that space itself, and the governor guards the rest.
        if (m_journal.state().attempts > 1)
            found.removeIf([](const Finding& finding) { return finding.id == "disk-space"; });
        return hasBlocker(found) ? found.first().message + ' ' + found.first().remedy : QString();
    }

    // Builds that are alike make the same tools and environments, so they take turns.
    void waitForTurn(const FolderLock& tools) const {
        while (tools.isTakenByAnother()) {
            QEventLoop loop;
            QTimer::singleShot(200ms, &loop, &QEventLoop::quit);
            m_control.wait(loop);
        }
    }

    void performFrom(qsizetype first) {
        const FolderLock source(m_setup.plan.source.kind == SourceKind::Folder ? m_setup.plan.source.path
                                                                               : QString());
        if (source.isTakenByAnother())
            throw Error(Message::tr("Another build is using %1. Resume this one when that has ended.")
                            .arg(m_setup.plan.source.path));
        makeFolder(m_setup.folders.tools);
        for (Endpoint* endpoint : {&m_network.proxy, &m_network.mirror}) {
            if (!endpoint->address.isEmpty() && !endpoint->user.isEmpty())
                endpoint->password = lookUpPassword(*endpoint, &m_control);
        }
        RemoteAccess remote(m_setup, m_journal, &m_control);
        BuildLog log(m_setup.folders.log(),
                     m_network.secrets() + remote.secrets() + secretsGivenToTools(m_setup.plan),
                     [&](const QString& line, qint64) {
                         readLine(line);
                         remote.readLine(line);
                     });
        Performer performer(m_setup.folders, m_network, m_control, m_journal, log);
        Governor governor(m_setup, m_control, m_journal);
        if (first > 0 && m_steps.value(0).kind == StepKind::Container)
            std::visit(performer, m_steps.first().actions.first());
        for (const Step& step : m_steps.mid(first)) {
            printOut(("==> " + stepTitle(step.kind) + '\n').toUtf8());
            m_journal.record("step-started", {{"id", stepId(step.kind)}, {"log_offset", log.size()}});
            const FolderLock tools(m_setup.folders.tools);
            if (makesSharedTools(step.kind))
                waitForTurn(tools);
            for (const Action& action : step.actions) {
                const auto endLine = qScopeGuard([&] { log.endLine(); });
                m_control.checkpoint();
                if (const auto* build = std::get_if<Run>(&action); build && isGoverned(step.kind))
                    compileGoverned(remote.authorised(*build), m_setup.fact("build.jobs").toInt(),
                                    m_setup.folders, performer, governor, m_journal, log);
                else if (std::holds_alternative<AuditWheel>(action))
                    auditBuild(m_setup, m_machine, performer, m_control, m_journal);
                else
                    std::visit(performer, action);
            }
            recordActions();
            log.throwIfUnwritable();
            m_journal.record("step-done", {{"id", stepId(step.kind)},
                                           {"fingerprint", fingerprint(step, m_setup.folders)}});
            m_journal.throwIfUnwritable();
        }
    }

    void readLine(const QString& line) {
        if (const auto count = parseProgress(line)) {
            m_actions = count;
            if (!m_actionsTimer.isActive())
                m_actionsTimer.start(500ms);
        } else if (const auto phase = phaseOfLine(line)) {
            if (*phase > m_journal.state().phase && currentStep() == StepKind::Compile)
                m_journal.record("phase", {{"id", phaseId(*phase)}});
        } else if (const auto verification = parseVerification(line);
                   verification && currentStep() == StepKind::Verify) {
            m_journal.record("verified", toJson(*verification));
        }
    }

    void recordActions() {
        if (const auto count = std::exchange(m_actions, std::nullopt))
            m_journal.record("actions", {{"done", count->done},
                                         {"total", count->total},
                                         {"activity", count->activity},
                                         {"log_offset", QFileInfo(m_setup.folders.log()).size()}});
    }

    StepKind currentStep() const {
        const StepState* step = m_journal.state().runningStep();
        return step ? step->kind : StepKind::Preflight;
    }

    QJsonObject failure(const Error& error) const {
        QJsonObject ending{{"status", statusId(Status::Failed)},
                           {"step", stepId(currentStep())},
                           {"message", error.message()},
                           {"reason", error.reason().toJson()}};
        const StepState* step = m_journal.state().runningStep();
        if (const auto line = step ? firstError(m_setup.folders.log(), step->logOffset) : std::nullopt) {
            ending["line"] = line->text.left(2000);
            ending["line_offset"] = line->offset;
        }
        return ending;
    }

    const Setup& m_setup;
    const Machine& m_machine;
    QList<Step> m_steps;
    BuildLock m_lock;
    Journal m_journal;
    Control m_control;
    Guard m_guard;
    NetworkSettings m_network = NetworkSettings::load();
    std::optional<ActionCount> m_actions; // not yet in the journal
    QTimer m_actionsTimer;
};

} // namespace

BuildState runBuild(const Setup& setup, const Machine& machine) {
    return Runner(setup, machine).run();
}

} // namespace wheelwright
