// Not in the default suite, because the governor waits three minutes before it speeds up.
#include "support/small_build.h"

#include <QTest>

#include <csignal>

using namespace wheelwright;

class SpeedingUpTest : public QObject {
    Q_OBJECT

private slots:

    void goesBackToThePlannedJobsOnceNoFileIsHeavy() {
        SmallBuild build(Variant::SlowCompile);
        build.useReadyEnvironment();
        build.plan.build.jobs = 2;
        BuildMonitor monitor(build.folders.build);
        build.launch(monitor);
        const qint64 killed = build.waitForCompiler();
        QVERIFY(killed > 0);
        kill(static_cast<pid_t>(killed), SIGKILL);
        QVERIFY(eventually([&] { return monitor.state().jobs && build.compiler() > 0; }));
        QCOMPARE(monitor.state().jobs.value_or(Jobs()).now, 1);

        // The compiler that hangs has read the old source, so only a new run of Bazel can finish.
        QTest::qWait(2000);
        makeSmallWorkspace(build.sandbox);
        // The governor waits three minutes before it raises the jobs.
        QVERIFY(eventually([&] { return monitor.state().hasEnded(); }, 180'000 + patienceMs));
        QVERIFY2(monitor.state().status == Status::Succeeded,
                 qPrintable(monitor.state().failure.reason.text()));
        QCOMPARE(monitor.state().attempts, 1);
        VERIFY_CONTAINS(contentOf(build.folders.journal()).split('\n').filter("\"raised\":true").value(0),
                        "\"jobs\":2");
        QVERIFY(eventually([&] { return build.processes().isEmpty(); }));
    }
};

QTEST_GUILESS_MAIN(SpeedingUpTest)
#include "speeding_up_test.moc"
