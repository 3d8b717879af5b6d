// What a plan says when it leaves this machine, and what it names its wheel.
#include "plan/plan_file.h"
#include "resolve/pinning.h"
#include "resolve/purpose.h"
#include "support/planned.h"
#include "support/sandbox.h"
#include "support/text_checks.h"

using namespace wheelwright;

class PlansTest : public QObject {
    Q_OBJECT

    static Machine gpuMachine() {
        Machine machine = soundMachine();
        addCuda(machine, "11.8", "8.7.0");
        return machine;
    }

    static QString labelOf(const QString& tables, const Machine& machine = soundMachine()) {
        const Planned planned(planFor("2.14.1", tables), machine);
        const QString label = localVersion(planned.setup);
        // Or a resumed build would rename its wheel.
        return localVersion(Planned(pinnedPlan(planned.setup), machine).setup) == label ? label : "unstable";
    }

private slots:

    void wheelsForDifferentTargetsHaveDifferentVersions() {
        QCOMPARE(labelOf({}), "");
        QCOMPARE(labelOf("target.cpu = 'x86-64-v2'"), "x86.64.v2");
        QCOMPARE(labelOf("target = { cpu = 'Nehalem', glibc = '2.17' }"), "nehalem.glibc217");
        QCOMPARE(labelOf({}, gpuMachine()), "cuda118.sm61");
        Machine withCx16 = soundMachine(); // or the wheel would be built without it
        withCx16.cpu.flags << "cx16";
        const QStringList labels{labelOf("target.flags = ['sse', 'sse2', 'pni', 'lm']"),
                                 labelOf("target.flags = ['sse', 'sse2', 'pni', 'cx16', 'lm']", withCx16),
                                 labelOf("configure.CC_OPT_FLAGS = '-march=core2'"),
                                 labelOf("target = { cpu = 'haswell', disable = ['fma'] }"),
                                 labelOf("configure.CC_OPT_FLAGS = '-march=unheard-of'")};
        QVERIFY2(QSet(labels.begin(), labels.end()).size() == labels.size(), qPrintable(labels.join(' ')));
        QVERIFY2(labels[0].startsWith("sse3.h"), qPrintable(labels[0]));
        QCOMPARE(labels.filter(QRegularExpression(R"(\A[a-z0-9]+\.h[0-9a-f]{4}\z)")), labels);
    }

    void aSavedPlanPinsTheResultAndNamesNoPathOfThisMachine() {
        const QString text = portablePlanText(Planned(planFor("2.14.1"), gpuMachine()).setup);
        VERIFY_LACKS(text, "/");
        VERIFY_LACKS(text, "jobs");
        for (const QString line : {"python = \"3.11\"", "TF_NEED_CUDA = true", "TF_CUDA_CLANG = ", "\"11.8\"",
                                   "CAPABILITIES = \"6.1\"", "monolithic = false"})
            VERIFY_CONTAINS(text, line);
    }

    void theUsersOwnPathsMoveWithThePlan() {
        const Sandbox sandbox;
        Plan plan = planFor("2.14.1");
        plan.tools = {"/opt/bazel", sandbox.path("home/env/bin/python")};
        plan.patchFiles = {sandbox.path("project/patches/mine.patch")};
        const QString text = portablePlanText(Planned(plan, soundMachine()).setup, sandbox.path("project"));
        VERIFY_LACKS(text, sandbox.path());
        const Plan moved = loadPlan(sandbox.write("moved/plan.toml", text.toUtf8()), builtInCatalog());
        QCOMPARE(moved.patchFiles, QStringList{sandbox.path("moved/patches/mine.patch")});
        QCOMPARE(moved.tools.python, plan.tools.python);
        QCOMPARE(moved.tools.bazel, "/opt/bazel");
    }

    void aPinnedPlanGivesBackWhatTheUserChose() {
        const Plan chosen =
            planFor("2.14.1", "target.cpu = 'nehalem'\noptions.monolithic = false\nbuild.jobs = 3");
        const Planned planned(chosen, soundMachine());
        Plan stored = pinnedPlan(planned.setup);
        QVERIFY(withoutPresets(stored, presetsOf(planned.setup)) == chosen);
        stored.configure["CC_OPT_FLAGS"] = "-O1"; // as a remedy or an editor may
        QCOMPARE(withoutPresets(stored, presetsOf(planned.setup)).configure.keys(),
                 QStringList{"CC_OPT_FLAGS"});
    }
};

QTEST_GUILESS_MAIN(PlansTest)
#include "plans_test.moc"
