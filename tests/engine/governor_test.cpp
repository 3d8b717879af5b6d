#include "base/files.h"
#include "governor/memory_policy.h"
#include "machine/host.h"
#include "record/build_state.h"
#include "support/small_build.h"

#include <QTest>

#include <csignal>
#include <sys/mount.h>

using namespace wheelwright;

class GovernorTest : public QObject {
    Q_OBJECT

    static constexpr qint64 later = RecentPeak::window + 1;

    static bool isStopped(qint64 pid) {
        return LocalHost().read(QString("/proc/%1/status").arg(pid)).contains("(stopped)");
    }

private slots:

    void holdsBack_data() {
        QTest::addColumn<QList<qint64>>("sizes"); // in MiB, and the workers' ids too
        QTest::addColumn<int>("available");
        QTest::addColumn<QList<qint64>>("held");
        using Sizes = QList<qint64>;
        QTest::newRow("ample memory") << Sizes{900, 800, 700} << 8000 << Sizes{};
        QTest::newRow("the largest keeps room to grow") << Sizes{300, 900, 500} << 1200 << Sizes{500, 300};
        QTest::newRow("room for one more") << Sizes{300, 900, 500} << 1300 << Sizes{300};
        QTest::newRow("one always runs") << Sizes{3000} << 0 << Sizes{};
        QTest::newRow("light files go on") << Sizes{900, 40, 30} << 100 << Sizes{};
    }

    void holdsBack() {
        QFETCH(QList<qint64>, sizes);
        QFETCH(int, available);
        QList<Worker> workers;
        for (const qint64 size : sizes)
            workers << Worker{size, size * mebibyte};
        QTEST(workersToHold(workers, available * mebibyte, 2000 * mebibyte), "held");
    }

    void neverHoldsBackTheOneThatAnotherWaitsFor() {
        QVERIFY(workersToHold({{1, gibibyte, false}, {2, gibibyte / 2}}, 0, 2 * gibibyte).isEmpty());
    }

    void forgetsOldPeaks() {
        RecentPeak peak;
        peak.see(900, 0);
        peak.see(200, 1000);
        QCOMPARE(peak.at(2000), 900);
        QCOMPARE(peak.at(later), 200);
        QCOMPARE(peak.at(2 * later), 0);
    }

    void speedsUpOnlyOnceTheHeavyFilesArePast() {
        JobLadder ladder(8);
        QVERIFY(ladder.stepDown(0));
        QCOMPARE(ladder.jobs(), 4);
        QVERIFY(!ladder.stepUp(1000, 200 * mebibyte, 8 * gibibyte));
        QVERIFY(!ladder.stepUp(later, 3 * gibibyte, 8 * gibibyte));
        QVERIFY(ladder.stepUp(later, 200 * mebibyte, 8 * gibibyte));
        QCOMPARE(ladder.jobs(), 8);
        QVERIFY(!ladder.stepUp(2 * later, 0, 8 * gibibyte));
    }

    void retriesAreBounded() {
        JobLadder ladder(5000);
        int retries = 0;
        for (qint64 now = 0; ladder.stepDown(now); now += later, ++retries)
            ladder.stepUp(now + later, 0, 9000 * gibibyte);
        QCOMPARE(retries, Jobs::retryLimit);
    }

    void aWarningNamesTheProgramsThatHoldMemory() {
        const MemorySample sample{.memory = {.total = 8 * gibibyte, .available = 200 * mebibyte},
                                  .otherPrograms = {{"firefox", 3 * gibibyte}}};
        VERIFY_CONTAINS(memoryWarning(memorySampleFromJson(toJson(sample))), "firefox holds 3.0 GiB.");
    }

    void pausesAndOutlivesAKilledCompilerAndAKilledServer() {
        SmallBuild build(Variant::SlowCompile);
        build.useReadyEnvironment();
        build.plan.build.jobs = 4;
        BuildMonitor monitor(build.folders.build);
        build.launch(monitor);
        const qint64 compiler = build.waitForCompiler();
        QVERIFY(compiler > 0);
        QVERIFY(eventually([&] { return monitor.state().runningStep() && monitor.state().actions; }));
        monitor.setPaused(true);
        QVERIFY(eventually(
            [&] { return isStopped(compiler) && monitor.state().pausedFor == PauseReason::User; }));
        monitor.setPaused(false);
        QVERIFY(eventually([&] { return !isStopped(compiler); }));

        kill(static_cast<pid_t>(compiler), SIGKILL);
        QVERIFY(build.waitForCompiler(compiler) > 0);
        QCOMPARE(build.state().jobs.value_or(Jobs()).now, 2);

        makeSmallWorkspace(build.sandbox);
        const int server = contentOf(build.folders.bazelOutput() + "/server/server.pid.txt").toInt();
        QVERIFY(server > 0);
        kill(server, SIGKILL);
        QVERIFY(eventually([&] { return monitor.state().hasEnded(); }));
        QVERIFY2(monitor.state().status == Status::Succeeded,
                 qPrintable(monitor.state().failure.reason.text()));
        QCOMPARE(monitor.state().attempts, 1);
        QVERIFY(eventually([&] { return build.processes().isEmpty(); }));
    }

    void saysWhenOneFileCannotFitAlone() {
        SmallBuild build;
        build.useReadyEnvironment();
        build.useStandInBazel(R"(for last; do :; done; echo "last: $last"
echo 'gcc: fatal error: Killed signal terminated program cc1plus'; exit 1)");
        build.plan.build.jobs = 4;
        const CommandResult result = build.build();
        VERIFY_STATUS(result, 1);
        VERIFY_CONTAINS(result.err, "does not fit even alone");
        QCOMPARE(result.out.split('\n').filter("last: --jobs"),
                 (QStringList{"last: --jobs=2", "last: --jobs=1", "last: --jobs=1"}));
    }

    void aResumeFromAnotherShellGivesBazelTheSamePaths() {
        SmallBuild build;
        build.useReadyEnvironment();
        build.useStandInBazel(R"(echo "paths: $PATH ${LD_LIBRARY_PATH-unset}"; exit 1)");
        qunsetenv("LD_LIBRARY_PATH");
        const QStringList first = build.build().out.split('\n').filter("paths: ");
        qputenv("PATH", "/usr/bin:/bin:/opt/other/bin");
        qputenv("LD_LIBRARY_PATH", "/opt/other/lib");
        QCOMPARE(first.size(), 1);
        QCOMPARE(build.resume().out.split('\n').filter("paths: "), first);
    }

    void pausesBeforeTheDiskFills() {
        SmallBuild build;
        build.useReadyEnvironment();
        const QByteArray gate = build.sandbox.path("gate").toUtf8();
        build.useStandInBazel("while [ ! -e " + gate + " ]; do sleep 0.1; done");
        makeFolder(build.folders.build);
        const QByteArray disk = QFile::encodeName(build.folders.build);
        if (mount("small", disk.constData(), "tmpfs", 0, "size=100m") != 0)
            QSKIP("Making a small disk needs the right to mount.");
        const auto unmount = qScopeGuard([&] { umount2(disk.constData(), MNT_DETACH); });

        BuildMonitor monitor(build.folders.build);
        build.launch(monitor);
        QVERIFY(eventually([&] { return monitor.state().pausedFor == PauseReason::Disk; }));
        QCOMPARE(mount("small", disk.constData(), "tmpfs", MS_REMOUNT, "size=2g"), 0);
        QVERIFY(eventually([&] { return !monitor.state().isPaused(); }));
        build.sandbox.write("gate", {});
        QVERIFY(eventually([&] { return monitor.state().hasEnded(); }));
        QCOMPARE(monitor.state().status, Status::Succeeded);
    }
};

QTEST_GUILESS_MAIN(GovernorTest)
#include "governor_test.moc"
