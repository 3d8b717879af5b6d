// Harm at seeded moments, to builds by real Bazel. WHEELWRIGHT_SEEDS=N tries N moments for each victim.
#include "base/files.h"
#include "machine/detection.h"
#include "machine/process_tree.h"
#include "plan/plan_file.h"
#include "record/build_folder.h"
#include "support/planned.h"
#include "support/small_build.h"
#include "survey/preflight.h"

#include <QRandomGenerator>
#include <QTest>

#include <csignal>
#include <sys/mount.h>

using namespace wheelwright;

class SurvivalTest : public QObject {
    Q_OBJECT

    static constexpr int fileCount = 8;

    // Each warns once, so the log shows which have been compiled.
    static void addFiles(const SmallBuild& build) {
        for (int number = 0; number < fileCount; ++number)
            build.sandbox.write(
                QString("workspace/tensorflow/core/kernels/extra%1.cc").arg(number),
                QString(
                    "#warning compiled-extra%1\n#include <map>\nextern \"C\" int extra%1() { return %1; }\n")
                    .arg(number)
                    .toUtf8());
        QString rules = contentOf(build.source + "/tensorflow/BUILD");
        build.sandbox.write(
            "workspace/tensorflow/BUILD",
            rules.replace("[\"core/kernels/matmul.cc\"]", "glob(['core/kernels/*.cc'])").toUtf8());
    }

    static qsizetype filesCompiled(const SmallBuild& build) {
        return LocalHost().read(build.folders.log()).count("warning: #warning compiled-extra");
    }

    static bool killOne(qint64 pid) { return pid > 0 && kill(static_cast<pid_t>(pid), SIGKILL) == 0; }

    static void checkEnding(const SmallBuild& build, const QString& logBeforeHarm) {
        QVERIFY(eventually([&] { return !BuildLock::isHeld(build.folders); }));
        if (build.state().status != Status::Succeeded)
            VERIFY_STATUS(build.resume(), 0);
        const BuildState state = build.state();
        QCOMPARE(state.status, Status::Succeeded);
        QCOMPARE(state.wheel.value_or(Artifact()).sha256,
                 sha256OfFile(newestWheelIn(build.folders.wheels())));
        const QString sum =
            "import ctypes, tensorflow; library = ctypes.CDLL(tensorflow.__path__[0] + '/libkernels.so');"
            "print(sum(library['extra%d' % number]() for number in range(8)))";
        QCOMPARE(runCommand({state.environment + "/bin/python", "-c", sum}).all().trimmed(), "28");

        const QString log = contentOf(build.folders.log());
        QVERIFY(log.startsWith(logBeforeHarm) && log.endsWith('\n') && !log.contains(QChar::Null));
        VERIFY_CONTAINS(log, "INFO: Build completed successfully");
        QVERIFY(eventually([&] { return build.processes().isEmpty(); }));
    }

private slots:

    void aKill_data() {
        QTest::addColumn<QString>("victim");
        QTest::addColumn<uint>("seed");
        const int seeds = std::max(1, qEnvironmentVariableIntValue("WHEELWRIGHT_SEEDS"));
        uint seed = 0;
        for (int round = 0; round < seeds; ++round) {
            for (const char* victim : {"window", "runner", "server", "compiler"}) {
                ++seed;
                QTest::addRow("%s, seed %u", victim, seed) << victim << seed;
            }
        }
    }

    void aKill() {
        QFETCH(QString, victim);
        QFETCH(uint, seed);
        SmallBuild build;
        build.useReadyEnvironment();
        build.plan.build.jobs = 1;
        addFiles(build);
        // In a process of its own, as much of a window as the runner ever sees: its starter and its socket.
        QProcess window;
        window.start(QCoreApplication::applicationFilePath(),
                     {"--be-window", build.savePlan(), build.folders.build});

        QRandomGenerator random(seed);
        const int moment = random.bounded(1, fileCount - 3);
        QVERIFY(eventually([&] { return filesCompiled(build) >= moment || build.state().hasEnded(); }));
        QTest::qWait(random.bounded(150));
        const QString log = contentOf(build.folders.log());
        const auto runners = build.processes().keys("tf-wheelwright");
        QVERIFY2(runners.size() == 1, qPrintable(log));
        if (victim == "window")
            QVERIFY(killOne(window.processId()));
        else if (victim == "runner")
            QVERIFY(killOne(runners.first()));
        else if (victim == "server")
            QVERIFY(killOne(bazelServerOf(build.folders.bazelOutput())));
        else
            QVERIFY(eventually([&] { return killOne(build.processes().key("cc1plus")); }));
        resultOf(window);

        checkEnding(build, log);
        QCOMPARE(build.state().attempts, victim == "runner" ? 2 : 1);
    }

    void aDiskThatIsFilledAtOnce() {
        SmallBuild build;
        build.useReadyEnvironment();
        build.plan.build.jobs = 1;
        addFiles(build);
        makeFolder(build.folders.build);
        const QByteArray disk = QFile::encodeName(build.folders.build);
        if (mount("small", disk.constData(), "tmpfs", 0, "size=1200m") != 0)
            QSKIP("Making a small disk needs the right to mount.");
        const auto unmount = qScopeGuard([&] { umount2(disk.constData(), MNT_DETACH); });
        BuildMonitor monitor(build.folders.build);
        build.launch(monitor);
        QVERIFY(eventually([&] { return filesCompiled(build) >= 2 || monitor.state().hasEnded(); }));

        const QString log = contentOf(build.folders.log());
        const QString filler = build.folders.build + "/filler";
        VERIFY_CONTAINS(runCommand({"dd", "if=/dev/zero", "of=" + filler, "bs=1M"}).err, "No space left");
        // Either Bazel or the governor notices first, and both must reach the journal.
        QVERIFY(eventually(
            [&] { return build.state().pausedFor == PauseReason::Disk || build.state().hasEnded(); }));
        QVERIFY(QFile::remove(filler));
        checkEnding(build, log);
    }

    void aRepeatInANewFolderCompilesNothing() {
        SmallBuild build;
        build.plan.source = {SourceKind::Archive, build.sandbox.write("source.tar.gz", build.tarball())};
        build.plan.overriddenFindings << "bazel-version";
        VERIFY_STATUS(build.build(), 0);
        QVERIFY(!contentOf(build.folders.log()).contains("cache hit"));

        build.folders.build = build.sandbox.path("again");
        VERIFY_STATUS(build.build(), 0);
        const QString summary = capture(contentOf(build.folders.log()), R"(^INFO: \d+ processes: (.*))");
        VERIFY_CONTAINS(summary, "cache hit");
        QVERIFY2(!summary.contains(QRegularExpression("sandbox|local")), qPrintable(summary));
    }

    void refusesASecondBuildInOneSourceFolder() {
        SmallBuild build;
        build.useReadyEnvironment();
        build.useStandInBazel("sleep 600");
        BuildMonitor monitor(build.folders.build);
        build.launch(monitor);
        QVERIFY(eventually([&] { return monitor.state().runningStep() != nullptr; }));
        const CommandResult second = runWheelwright({"build", build.savePlan()});
        VERIFY_STATUS(second, 1);
        VERIFY_CONTAINS(second.err, "Another build is using " + build.source);
    }
};

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) != "--be-window") {
        SurvivalTest test;
        return QTest::qExec(&test, argc, argv);
    }
    const LocalHost host;
    const Plan plan = loadPlan(arguments[2], builtInCatalog());
    const Catalog catalog = Catalog::load(dataFolder());
    prepareBuildFolder(preflight(plan, detectMachine(host), catalog, {arguments[3]}, host).setup);
    BuildMonitor monitor(arguments[3]);
    monitor.launch(WHEELWRIGHT_PROGRAM, {});
    return eventually([&] { return monitor.state().hasEnded(); }) ? 0 : 1;
}

#include "survival_test.moc"
