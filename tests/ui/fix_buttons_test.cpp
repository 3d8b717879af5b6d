// Presses the button of every rule that has one, on the Result page's own view.
#include "base/files.h"
#include "diagnosis/excerpts.h"
#include "plan/plan_file.h"
#include "record/build_folder.h"
#include "record/journal.h"
#include "steps/script.h"
#include "support/planned.h"
#include "support/text_checks.h"
#include "ui/result/failure_view.h"

#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>

using namespace wheelwright;

namespace {

// The plan as a build folder stores it, and the commands that it leads to.
struct StoredBuild {
    Plan plan;
    Machine machine;
    QString commands;
};

QString commandsOf(const Plan& plan, const Machine& machine) {
    QStringList lines;
    for (const Planned planned(plan, machine); const Step& step : planned.allSteps)
        lines << stepCommands(step);
    return lines.join('\n');
}

} // namespace

class FixButtonsTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    QList<Excerpt> m_excerpts = faultExcerpts();
    QMap<QString, QString> m_commandsByPlan; // many rules share a button
    int m_folders = 0;

    StoredBuild stored(const Plan& plan, const Machine& machine) {
        Setup setup = Planned(plan, machine).setup;
        setup.folders.build = m_sandbox.path("build");
        prepareBuildFolder(setup);
        const Plan pinned = loadPlan(setup.folders.plan(), builtInCatalog());
        return {pinned, machine, commandsOf(pinned, machine)};
    }

    // Together, these plans include every choice that a fix button changes.
    QList<StoredBuild> buildsWithEverythingOn() {
        const auto gpuMachine = [](const QString& cuda, const QString& cudnn) {
            Machine machine = soundMachine();
            addCuda(machine, cuda, cudnn);
            machine.bazels = {{.version = "6.1.0", .path = "/usr/bin/bazel", .program = "/usr/bin/bazel"}};
            return machine;
        };
        const QString cuda = "[configure]\nTF_NEED_CUDA = true\nCC_OPT_FLAGS = '-O1'\n";
        return {
            stored(planFor("2.14.1", "[tools]\nbazel = '/usr/bin/bazel'\n" + cuda +
                                         "TF_NEED_TENSORRT = true\nTF_CUDA_COMPUTE_CAPABILITIES = '7.0'\n"
                                         "TF_CUDA_VERSION = '11'\nTF_CUDNN_VERSION = '8.6'\n"
                                         "TF_NCCL_VERSION = '2'\n[options]\nmkl = true\ndbg = true\n"),
                   gpuMachine("11.8", "8.6.0")),
            stored(planFor("1.15.5", cuda + "TF_CUDA_CLANG = true\nTF_DOWNLOAD_CLANG = true\n"
                                            "[options]\nnoaws = false\nnonccl = false\n"),
                   gpuMachine("10.0", "7.6.5")),
            stored(planFor("1.10.1", "[configure]\nTF_NEED_MPI = true\nTF_NEED_JEMALLOC = true\n"),
                   soundMachine()),
            stored(planFor("2.13.1", "[python]\nenvironment = 'shared'\n[configure]\nTF_NEED_ROCM = true\n"),
                   soundMachine()),
            stored(planFor("2.20.0", cuda + "HERMETIC_CUDA_VERSION = '12.9.1'\nTF_CUDA_CLANG = false\n"),
                   gpuMachine("12.5", "9.3.0"))};
    }

    Folders failedBuild(const Plan& plan, const QByteArray& log) {
        Folders folders{m_sandbox.path("failed-" + QString::number(++m_folders))};
        makeFolder(folders.build);
        writeFile(folders.plan(), planToToml(plan, builtInCatalog()).toUtf8());
        writeFile(folders.log(), log);
        Journal journal(folders.journal());
        journal.record(events::Started{.tensorflow = plan.tensorflow, .steps = {StepKind::Compile}});
        journal.record(events::StepStarted{StepKind::Compile});
        journal.record(events::Ended{Status::Failed, StepKind::Compile});
        return folders;
    }

    // Returns the commands of the next attempt, or nothing if there was no button or it did not resume.
    QString commandsAfterPressing(Session& session, const StoredBuild& build, const QByteArray& log) {
        const Folders folders = failedBuild(build.plan, log);
        session.watchBuild(folders.build);
        eventually([&] { return session.build()->state().hasEnded(); });
        const FailureView view(session);
        eventually([&] { return view.findChild<QLabel*>("cause") != nullptr; });
        auto* button = view.findChild<QPushButton*>("fix-and-resume");
        if (!button)
            return {};
        const QSignalSpy resumed(&view, &FailureView::resumed);
        button->click();
        if (resumed.isEmpty())
            return {};
        QString& commands = m_commandsByPlan[contentOf(folders.plan())];
        if (commands.isEmpty())
            commands = commandsOf(loadPlan(folders.plan(), builtInCatalog()), build.machine);
        return commands;
    }

private slots:

    void everyButtonChangesTheNextAttempt() {
        const QList<StoredBuild> builds = buildsWithEverythingOn();
        // The runner is a stand-in, because most of these plans need a GPU and all need hours.
        Session session(builtInCatalog(), LocalHost(), "/bin/true", {});
        QStringList useless;
        RuleMatcher matcher(builtInRules());
        for (const Rule& rule : builtInRules()) {
            if (!rule.fix)
                continue;
            const QByteArray log = std::ranges::find(m_excerpts, rule.id, &Excerpt::heading)->log;
            const QStringList flags =
                matched(matcher, log).diagnoses.first().fix->flags; // with the log's words
            const auto works = [&](const StoredBuild& build) {
                const QString commands = commandsAfterPressing(session, build, log);
                const auto isGiven = [&](const QString& flag) { return commands.contains(flag); };
                return !commands.isEmpty() && commands != build.commands &&
                       std::ranges::all_of(flags, isGiven);
            };
            if (std::ranges::none_of(builds, works))
                useless << rule.id;
        }
        QVERIFY2(useless.isEmpty(), qPrintable(useless.join(' ')));
    }
};

QTEST_MAIN(FixButtonsTest)
#include "fix_buttons_test.moc"
