#include "runner/runner.h"

#include "base/error.h"
#include "base/files.h"
#include "base/output.h"
#include "net/build_network.h"
#include "record/activity.h"
#include "record/build_folder.h"
#include "record/private_folder.h"
#include "report/plan_secrets.h"
#include "report/scrubber.h"
#include "runner/bazel_mirror.h"
#include "runner/compile.h"
#include "runner/desktop_services.h"
#include "runner/fingerprint.h"
#include "runner/folder_lock.h"
#include "runner/guard.h"
#include "runner/progress_reporter.h"
#include "runner/remote_access.h"
#include "runner/search_paths.h"
#include "runner/source_actions.h"
#include "runner/trial.h"
#include "runner/wheel_report.h"
#include "steps/script.h"
#include "survey/preflight.h"

#include <QDir>
#include <QJsonDocument>
#include <QTimer>

namespace wheelwright {
namespace {

using namespace std::chrono_literals;

// The objects that all steps of one attempt share.
struct Tools {
    Performer& performer;
    Governor& governor;
    RemoteAccess& remote;
    BuildLog& log;
};

class Runner {
public:
    Runner(const Setup& setup, const Machine& machine, std::optional<StepKind> last)
        : m_setup(setup), m_machine(machine), m_last(last), m_steps(steps(setup, machine)),
          m_lock(setup.folders), m_journal(setup.folders.journal()), m_guard(setup.folders) {
        keepPrivate(setup.folders, setup.plan);
        writeFile(setup.folders.machine(),
                  QJsonDocument(Scrubber().json(toJson(machine)).toObject()).toJson());
        if (!m_steps.isEmpty())
            writeFile(setup.folders.script(),
                      buildScript(withoutSecrets(setup.plan), machine, *setup.catalog).toUtf8());
    }

    BuildState run() {
        const KeepAwake awake;
        const qsizetype kept = start();
        events::Ended ending{.status = Status::Succeeded};
        try {
            if (const Message blocker = firstBlocker(); !blocker.isEmpty())
                throw Error(blocker);
            performFrom(kept);
            if (m_last == StepKind::Trial)
                ending = {.status = Status::Stopped, .step = m_last, .atTrial = true};
        } catch (const Stopped&) {
            ending = {.status = Status::Stopped, .step = currentStep()};
        } catch (const Error& error) {
            ending = failure(error);
        }
        endLeftoverServer(m_setup.folders.bazelOutput()); // in a container it need not be a descendant
        endDescendants();
        m_journal.record(ending);
        notifyOfEnd(m_journal.state());
        return m_journal.state();
    }

private:
    bool isFinished(const Step& step) {
        const auto done = std::ranges::find(m_earlier, step.kind, &StepState::kind);
        try {
            return done != m_earlier.end() && done->status == Status::Succeeded &&
                   matchesFingerprint(done->fingerprint, step, m_setup, m_source);
        } catch (const Error&) { // a file cannot be read, which the step itself will report
            return false;
        }
    }

    qsizetype start() {
        const BuildState& earlier = m_journal.state();
        QList<StepKind> kinds;
        qsizetype kept = 0;
        for (const Step& step : std::as_const(m_steps)) {
            if (kept == kinds.size() && !isAlwaysRun(step.kind) && isFinished(step))
                ++kept;
            kinds << step.kind;
        }
        if (m_steps.isEmpty()) { // a tool has gone missing: what was finished stays finished
            for (const StepState& step : earlier.steps)
                kinds << step.kind;
            kept = kinds.size();
        }
        if (const QFileInfo socket(earlier.socket);
            !socket.isFile() && socket.fileName().startsWith("tf-wheelwright-"))
            QFile::remove(earlier.socket); // left by a runner that was killed
        m_journal.record(events::Started{.tensorflow = m_setup.plan.tensorflow,
                                         .package = m_setup.plan.package,
                                         .environment = installFolder(m_setup),
                                         .socket = m_control.socketPath(),
                                         .pid = QCoreApplication::applicationPid(),
                                         .steps = kinds,
                                         .kept = kept});
        adoptOrphans();
        endLeftoverServer(m_setup.folders.bazelOutput());
        return kept;
    }

    // Returns an empty message if nothing blocks the build.
    Message firstBlocker() const {
        QList<Finding> found = preflightFindings(m_setup, m_machine);
        // A build that has begun holds much of that space itself, and the governor guards the rest.
        if (m_journal.state().attempts > 1)
            found.removeIf([](const Finding& finding) { return finding.id == "disk-space"; });
        return hasBlocker(found) ? found.first().withRemedy() : Message();
    }

    // Similar builds make the same tools and environments, so they take turns.
    void waitForTurn(FolderLock& tools) const {
        while (!tools.tryLock()) {
            QEventLoop loop;
            QTimer::singleShot(200ms, &loop, &QEventLoop::quit);
            m_control.wait(loop);
        }
    }

    void performFrom(qsizetype first) {
        FolderLock source(m_setup.plan.source.kind == SourceKind::Folder ? m_setup.plan.source.path
                                                                         : QString());
        if (!source.tryLock())
            throw Error(Message::tr("Another build is using %1. Resume this one when that has ended.")
                            .arg(m_setup.plan.source.path));
        makeFolder(m_setup.folders.tools);
        m_network = withPasswords(m_network, &m_control);
        RemoteAccess remote(m_setup, m_journal, &m_control);
        BuildLog log(m_setup.folders.log(),
                     m_network.secrets() + remote.secrets() + secretsGivenToTools(m_setup.plan),
                     [&](const QString& line, qint64) {
                         readLine(line);
                         remote.readLine(line);
                     });
        Performer performer(m_setup.folders, m_network, m_control, m_journal, log);
        Governor governor(m_setup, m_control, m_journal);
        const Tools tools{performer, governor, remote, log};
        if (first > 0 && m_steps.value(0).kind == StepKind::Container)
            std::visit(performer, m_steps.first().actions.first());
        for (qsizetype index = 0; index < first; ++index) {
            const auto* clone = std::get_if<Clone>(&m_steps[index].actions.first());
            if (clone && refHasMoved(*clone, m_source, performer, m_journal))
                first = index;
        }

        // A step that is run makes all later ones run. Bazel's compile is the exception: it may have had
        // nothing to do, which the fingerprint of the next step shows.
        bool redoing = false;
        for (const Step& step : m_steps.mid(first)) {
            if (m_last && step.kind > *m_last)
                break;
            if (!redoing && step.kind > StepKind::Compile && isFinished(step)) {
                const QString same = std::ranges::find(m_earlier, step.kind, &StepState::kind)->fingerprint;
                m_journal.record(events::StepKept{step.kind, same});
                continue;
            }
            perform(step, tools);
            redoing = redoing || !isAlwaysRun(step.kind);
        }
    }

    void perform(const Step& step, const Tools& tools) {
        printOut(("==> " + stepTitle(step.kind) + '\n').toUtf8());
        m_journal.record(events::StepStarted{step.kind, tools.log.size()});
        FolderLock sharedTools(m_setup.folders.tools);
        if (makesSharedTools(step.kind))
            waitForTurn(sharedTools);
        std::optional<FirstSearchPaths> searchPaths;
        if (analysesSource(step.kind))
            searchPaths.emplace(m_journal);
        m_source.expireScan();
        const QStringList editsBefore = changesSource(step.kind) ? m_source.edits() : QStringList();
        try {
            for (const Action& action : step.actions) {
                const auto afterAction = qScopeGuard([&] {
                    tools.log.endLine();
                    m_source.expireScan();
                });
                m_control.checkpoint();
                perform(action, step, tools);
            }
        } catch (...) { // what it has written so far is still ours
            if (changesSource(step.kind))
                m_source.recordAsOursExcept(editsBefore);
            throw;
        }
        if (changesSource(step.kind) || step.kind == StepKind::Package)
            m_source.recordAsOursExcept(changesSource(step.kind) ? editsBefore : m_source.edits());
        tools.log.throwIfUnwritable();
        m_journal.record(events::StepDone{step.kind, fingerprint(step, m_setup, m_source)});
        m_journal.throwIfUnwritable();
        if (step.kind == StepKind::Trial && m_last != step.kind && m_journal.state().canBeLeftAlone())
            printOut(("==> " + trialPassedText() + '\n').toUtf8());
    }

    void perform(const Action& action, const Step& step, const Tools& tools) {
        const auto* extract = std::get_if<Extract>(&action);
        if (const auto* sample = std::get_if<BuildSample>(&action)) {
            const BuildSample authorised{tools.remote.authorised(sample->query), sample->build};
            if (const auto build = prepareTrial(authorised, m_setup, tools.performer, m_journal))
                compile(*build, tools);
        } else if (step.kind == StepKind::Compile && &action == &step.actions.last()) {
            compile(std::get<Run>(action), tools);
        } else if (const auto* fetch = std::get_if<FetchAll>(&action)) {
            FetchAll authorised;
            for (const Run& run : fetch->runs)
                authorised.runs << tools.remote.authorised(run);
            fetchDependencies(authorised, m_setup, m_network, tools.performer);
        } else if (extract && step.kind == StepKind::Source) {
            unpackSource(*extract, m_source, tools.performer, m_journal);
        } else if (const auto* clone = std::get_if<Clone>(&action)) {
            cloneSource(*clone, m_source, tools.performer, m_journal);
        } else if (std::holds_alternative<AuditWheel>(action)) {
            auditBuild(m_setup, m_machine, m_source, tools.performer, m_control, m_journal);
        } else {
            std::visit(tools.performer, action);
        }
    }

    void compile(const Run& build, const Tools& tools) {
        m_progress.emplace(m_setup, m_source, tools.governor, m_journal);
        const auto lastReport = qScopeGuard([this] {
            m_progress->report();
            m_progress.reset();
        });
        tools.remote.compileThroughOutages(build, tools.log, [&](const Run& run, const auto& mustRestart) {
            compileGoverned(run, m_setup.fact("build.jobs").toInt(), m_setup.folders, tools.performer,
                            tools.governor, m_journal, tools.log, mustRestart);
        });
    }

    void readLine(const QString& line) {
        if (m_progress)
            m_progress->readLine(line);
        if (const auto phase = phaseOfLine(line)) {
            if (*phase > m_journal.state().phase && analysesSource(currentStep()))
                m_journal.record(events::PhaseChanged{*phase});
        } else if (const auto verification = parseVerification(line);
                   verification && currentStep() == StepKind::Verify) {
            m_journal.record(events::Verified{*verification});
        }
    }

    StepKind currentStep() const {
        const StepState* step = m_journal.state().runningStep();
        return step ? step->kind : StepKind::Preflight;
    }

    events::Ended failure(const Error& error) const {
        const Scrubber scrubber;
        events::Ended ending{.status = Status::Failed,
                             .step = currentStep(),
                             .message = scrubber.text(error.message()),
                             .reason = Message::fromJson(scrubber.json(error.reason().toJson()).toObject())};
        const StepState* step = m_journal.state().runningStep();
        if (const auto line = step ? firstError(m_setup.folders.log(), step->logOffset) : std::nullopt;
            line && !line->text.startsWith(loggedPrompt)) { // a tool may fail without printing anything
            ending.line = scrubber.text(line->text.left(2000));
            ending.lineOffset = line->offset;
        }
        return ending;
    }

    const Setup& m_setup;
    const Machine& m_machine;
    std::optional<StepKind> m_last;
    QList<Step> m_steps;
    BuildLock m_lock;
    Journal m_journal;
    Control m_control;
    Guard m_guard;
    NetworkSettings m_network = networkSettingsFor(m_setup.plan);
    SourceTree m_source{m_setup};
    QList<StepState> m_earlier = m_journal.state().steps;
    std::optional<ProgressReporter> m_progress;
};

} // namespace

BuildState runBuild(const Setup& setup, const Machine& machine, std::optional<StepKind> last) {
    return Runner(setup, machine, last).run();
}

} // namespace wheelwright
