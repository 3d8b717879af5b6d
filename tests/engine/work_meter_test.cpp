#include "base/files.h"
#include "bazel/work_meter.h"
#include "support/planned.h"
#include "support/sandbox.h"

#include <QTest>

using namespace wheelwright;

namespace {

const QString kernel = "bazel-out/k8-opt/bin/tensorflow/core/kernels/_objs/a/relu_op.pic.o";
const QString dependency = "bazel-out/k8-opt/bin/external/zlib/_objs/zlib/crc32.pic.o";

struct Bench {
    void list(const QStringList& objects) const {
        ActionGraph graph{{{"Middleman", {}, "bazel-out/k8-opt/internal/never-a-file"}}};
        for (const QString& object : objects)
            graph.actions << GraphAction{"CppCompile", {}, object};
        writeWorkList(sandbox.path("work"), graph, costs);
    }

    // File times move in steps of a few milliseconds.
    void markChange() const {
        QTest::qWait(20);
        sandbox.write("since", "");
        QTest::qWait(20);
    }

    void make(const QString& object) const { sandbox.write("out/execroot/org_tensorflow/" + object, ""); }

    WorkMeter meter(qint64 expected = 0) const {
        return {sandbox.path("out"), sandbox.path("work"), sandbox.path("since"), costs, expected};
    }

    Sandbox sandbox;
    Costs costs{Setup{.catalog = &builtInCatalog()}};
};

WorkDone measured(WorkMeter meter, const ActionCount& bazels = {}) {
    return meter.measure(bazels).value_or(WorkDone());
}

} // namespace

class WorkMeterTest : public QObject {
    Q_OBJECT

private slots:

    void weighsWhatIsMadeWhateverBazelCounts() {
        const Bench bench;
        bench.list({dependency, kernel});
        bench.markChange();
        bench.make(dependency);
        const WorkDone done = measured(bench.meter(), {1, 1});
        QCOMPARE(done.count.done, 1);
        QCOMPARE(done.count.total, 2);
        QVERIFY(done.share() > 0.01 && done.share() < 0.1);
        bench.make(kernel);
        QCOMPARE(measured(bench.meter()).share(), 1.0); // a new meter, as after Resume
    }

    void outputsFromBeforeAChangeCountOnlyAsBazelPassesThem() {
        const Bench bench;
        bench.list({dependency, kernel});
        bench.make(dependency);
        bench.make(kernel);
        bench.markChange();
        QCOMPARE(measured(bench.meter()).share(), 0.0);
        QCOMPARE(measured(bench.meter(), {1, 2}).share(), 0.5);
    }

    void withNoGraphItMeasuresObjectsAgainstTheRecipe() {
        const Bench bench;
        bench.markChange();
        bench.make(kernel);
        const qint64 cost = bench.costs.of("CppCompile", kernel);
        const WorkDone done = measured(bench.meter(4 * cost), {27, 28});
        QCOMPARE(done.share(), 0.25);
        QCOMPARE(done.count.total, 0);
        QVERIFY(measured(bench.meter(cost / 2)).share() < 1); // the recipe's figure was too small
    }
};

QTEST_GUILESS_MAIN(WorkMeterTest)
#include "work_meter_test.moc"
