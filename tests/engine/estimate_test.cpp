#include "record/estimate.h"

#include <QJsonArray>
#include <QTest>

using namespace wheelwright;

class EstimateTest : public QObject {
    Q_OBJECT

    static constexpr qint64 minute = 60'000;

    // 600 actions that cost nothing, 300 of a second and 100 of six, at this share of the speed.
    static QList<Pace> compile(qint64 upTo, qint64 slowdown = 1) {
        QList<Pace> pace;
        for (qint64 done = 600; done <= upTo; done += 10)
            pace << Pace{slowdown * 1000 * (done - 600 + 5 * std::max<qint64>(0, done - 900)), done, 1000};
        return pace;
    }

private slots:

    void saysSoWhenItDoesNotKnow() {
        QVERIFY(!estimateRemaining({}, {}));
        QVERIFY(!estimateRemaining(compile(620), {}));
        QVERIFY(!estimateRemaining({{0, 27, 28}, {2 * minute, 400, 401}, {4 * minute, 987, 988}}, {}));
        QCOMPARE(estimateText(std::nullopt), "The time left is not known yet.");
    }

    void leavesOutTheCheapEarlyActions() {
        const Estimate estimate = estimateRemaining(compile(800), {}).value_or(Estimate());
        QCOMPARE(estimate.likely, 200'000);
        QVERIFY(estimate.low < estimate.likely && estimate.likely < estimate.high);
    }

    void learnsTheShapeFromAnEarlierBuildAndTheSpeedFromThisOne() {
        QCOMPARE(estimateRemaining(compile(800, 2), compile(1000)).value_or(Estimate()).likely, 2 * 700'000);
    }

    void aSlowSpellIsEvenedOutOverThreeFifthsOfTheTime() {
        QList<Pace> now = compile(800);
        now.last().time += 50'000;
        // The last 150 s did what took the earlier build 100 s.
        QCOMPARE(estimateRemaining(now, compile(1000)).value_or(Estimate()).likely, 700'000 * 3 / 2);
    }

    void otherLoadOnTheEarlierBuildDoesNotMislead() {
        QList<Pace> earlier = compile(1000);
        QList<Pace> now = compile(800);
        for (QList<Pace>* pace : {&earlier, &now}) {
            for (Pace& point : *pace)
                point.cpuTime = 2 * point.time;
        }
        for (Pace& point : earlier)
            point.time += 3 * std::max<qint64>(0, point.time - 300'000);
        QCOMPARE(estimateRemaining(now, earlier).value_or(Estimate()).likely, 700'000);
    }

    void aProcessorThatWasSlowerLastTimeDoesNotMislead() {
        QList<Pace> earlier = compile(1000);
        QList<Pace> now = compile(800);
        for (Pace& point : earlier)
            point.cpuTime = point.time * 5 / 4;
        for (Pace& point : now)
            point.cpuTime = point.time;
        QCOMPARE(estimateRemaining(now, earlier).value_or(Estimate()).likely, 700'000);
    }

    void learnsOnlyFromAWholeCompileOfTheSameThing() {
        const BuildState now{.tensorflow = "2.14.1", .package = "tensorflow"};
        BuildState past{.tensorflow = "2.14.0", .package = "tensorflow", .status = Status::Succeeded};
        past.pace = compile(1000);
        past.compileRuns = 2;
        QVERIFY(earlierPace(now, {{"", past}}).isEmpty());
        past.compileRuns = 1;
        QCOMPARE(earlierPace(now, {{"", past}}).size(), past.pace.size());
        BuildState cached = past;
        cached.pace = {{5000, 1000, 1000}};
        QCOMPARE(earlierPace(now, {{"", cached}, {"", past}}).size(), past.pace.size());
        past.package = "tflite-runtime";
        QVERIFY(earlierPace(now, {{"", past}}).isEmpty());
    }

    void theShareNeverFallsAndAPauseDoesNotCount() {
        BuildState state;
        state.apply({{"event", "started"}, {"time", 0}, {"steps", QJsonArray{"compile"}}});
        state.apply({{"event", "step-started"}, {"time", 0}, {"id", "compile"}});
        state.apply({{"event", "actions"}, {"time", minute}, {"done", 200}, {"total", 400}});
        state.apply({{"event", "paused"}, {"time", minute}, {"reason", "user"}});
        state.apply({{"event", "paused"}, {"time", 60 * minute}, {"reason", ""}});
        state.apply({{"event", "actions"}, {"time", 61 * minute}, {"done", 250}, {"total", 1000}});
        QCOMPARE(state.shareDone, 0.5);
        QCOMPARE(state.pace.last().time, 2 * minute);
    }
};

QTEST_GUILESS_MAIN(EstimateTest)
#include "estimate_test.moc"
