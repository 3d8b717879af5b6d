#include "support/fake_machine.h"
#include "support/planned.h"
#include "support/text_checks.h"
#include "survey/preflight.h"

using namespace wheelwright;

namespace {

const QString hang = "exec /bin/sleep 600";

// Only the programs that the plan names are run, on top of a machine that has been detected already.
Planned checked(const QString& tables, const FakeMachine& fake, const Machine& detected = soundMachine()) {
    const Plan plan = planFor("2.14", tables);
    const LocalHost host = fake.host(std::chrono::seconds(1));
    Machine machine = preflight(plan, detected, builtInCatalog(), exampleFolders(), host).machine;
    machine.disk = detected.disk;
    return {plan, machine};
}

} // namespace

class TimeoutsTest : public QObject {
    Q_OBJECT

private slots:

    void aNamedToolThatHangsIsSaidToHaveTimedOut_data() {
        QTest::addColumn<QString>("tables");
        QTest::addColumn<QString>("id");
        for (const QString tool : {"bazel", "python", "compiler"})
            QTest::newRow(qPrintable(tool)) << "tools." + tool + " = '/slow/bin/python'" << tool + "-missing";
        QTest::newRow("environment") << "install.environment = '/slow'"
                                     << "install-folder";
    }

    void aNamedToolThatHangsIsSaidToHaveTimedOut() {
        QFETCH(QString, tables);
        QFETCH(QString, id);
        FakeMachine fake;
        fake.program("/slow/bin/python", hang);
        const Planned planned = checked(tables, fake);
        QCOMPARE(planned.finding(id).message.text(), "/slow/bin/python did not answer in time.");
        QCOMPARE(planned.severity("probe-timeout"), "none");
    }

    void aToolThatFailsIsNotSaidToHaveTimedOut() {
        FakeMachine fake;
        fake.program("/opt/bazel", "exit 1");
        QCOMPARE(checked("tools.bazel = '/opt/bazel'", fake).finding("bazel-missing").message.text(),
                 "/opt/bazel does not run, or is not Bazel.");
    }

    void aNamedToolGetsASecondChance() {
        FakeMachine fake;
        fake.bazel("/opt/bazel", "6.1.0");
        fake.compiler("/usr/bin/gcc", "12.2.0");
        Machine detected = soundMachine();
        detected.timedOut["bazels"] << "/opt/bazel";
        const Planned planned = checked("tools.bazel = '/opt/bazel'", fake, detected);
        QCOMPARE(planned.blockers(), QStringList());
        QCOMPARE(planned.severity("probe-timeout"), "none");
    }

    void aSlowTrialOfTheFlagsIsNoBlocker() {
        FakeMachine fake;
        fake.program("/usr/bin/gcc", hang);
        const Planned planned = checked("tools.compiler = '/usr/bin/gcc'", fake);
        QCOMPARE(planned.blockers(), QStringList());
        VERIFY_CONTAINS(planned.finding("probe-timeout").message.text(),
                        "/usr/bin/gcc did not answer in time");
    }

    void aGpuThatWasNotHeardFromIsMentioned() {
        Machine machine = soundMachine();
        machine.timedOut["graphics"] << "/usr/bin/nvidia-smi";
        const Planned planned(planFor("2.14"), machine);
        QCOMPARE(planned.severity("probe-timeout"), "warning");
        VERIFY_CONTAINS(planned.finding("probe-timeout").message.text(), "/usr/bin/nvidia-smi");
    }

    void aContainerEngineThatHangsIsSaidToHaveTimedOut() {
        FakeMachine fake;
        fake.program("/usr/bin/podman", "[ \"$1\" = --version ] && " + hang + "\necho no such image");
        const Preflight result =
            preflight(planFor("2.14", "container.image = 'debian:12'"), soundMachine(), builtInCatalog(),
                      exampleFolders(), fake.host(std::chrono::milliseconds(300)));
        QCOMPARE(result.findings.value(0).message.text(), "/usr/bin/podman did not answer in time.");
    }
};

QTEST_GUILESS_MAIN(TimeoutsTest)
#include "timeouts_test.moc"
