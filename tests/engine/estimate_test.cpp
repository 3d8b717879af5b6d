#include "record/estimate.h"
#include "record/events.h"

#include <QTest>

using namespace wheelwright;

class EstimateTest : public QObject {
    Q_OBJECT

    static constexpr qint64 minute = 60'000;
    static constexpr qint64 total = 1000 * minute;

    // A thousand minutes of work by the recipes, of which the last tenth really takes six times as long.
    static QList<Pace> compile(qint64 upTo, qint64 slowdown = 1) {
        QList<Pace> pace;
        for (qint64 done = 0; done <= upTo; done += 10)
            pace << Pace{slowdown * minute * (done + 5 * std::max<qint64>(0, done - 900)), done * minute,
                         total};
        return pace;
    }

    static qint64 minutesLeft(const QList<Pace>& sofar, const QList<Pace>& earlier = {}, int jobs = 1) {
        return qRound64(
            static_cast<double>(estimateRemaining(sofar, earlier, jobs).value_or(Estimate()).likely) /
            minute);
    }

    static BuildState compiling() {
        BuildState state;
        state.apply({events::Started{.steps = {StepKind::Compile}}, 1});
        state.apply({events::StepStarted{StepKind::Compile}, 1});
        return state;
    }

    static JournalEntry worked(qint64 minutes, qint64 work, const std::optional<Estimate>& left = {}) {
        return {events::CompileProgress{{{}, work * minute, total}, left}, minutes * minute};
    }

private slots:

    void saysSoWhenItDoesNotKnow() {
        QVERIFY(!estimateRemaining({}, {}, 1));
        QCOMPARE(estimateText(std::nullopt), "The time left is not known yet.");
    }

    void beginsWithTheRecipesSpeedAndLearnsTheTrueOne() {
        QCOMPARE(minutesLeft(compile(0), {}, 4), 250);
        QCOMPARE(minutesLeft(compile(500)), 500);
        const qint64 atHalfSpeed = minutesLeft(compile(500, 2));
        QVERIFY(atHalfSpeed > 900 && atHalfSpeed <= 1000);
    }

    void whatAWarmCacheGaveDoesNotCountAsSpeed() {
        QList<Pace> pace{Pace{0, 0, total}};
        for (qint64 done = 0; done <= 100; ++done)
            pace << Pace{1000 + done * minute, (600 + done) * minute, total};
        QCOMPARE(minutesLeft(pace), 300);
    }

    void learnsTheShapeFromAnEarlierBuildAndTheSpeedFromThisOne() {
        QCOMPARE(minutesLeft(compile(800, 2), compile(1000)), 2 * 700);
    }

    void learnsOnlyFromAWholeCompileOfTheSameThing() {
        const BuildState now{.tensorflow = "2.14.1", .package = "tensorflow"};
        BuildState past{.tensorflow = "2.14.0", .package = "tensorflow", .status = Status::Succeeded};
        past.pace = compile(1000).mid(50);
        QVERIFY(earlierPace(now, {{"", past}}).isEmpty());
        past.pace = compile(1000);
        QCOMPARE(earlierPace(now, {{"", past}}).size(), past.pace.size());
        BuildState cached = past;
        cached.pace = {{0, 0, total}, {5000, total, total}};
        QCOMPARE(earlierPace(now, {{"", cached}, {"", past}}).size(), past.pace.size());
        past.package = "tflite-runtime";
        QVERIFY(earlierPace(now, {{"", past}}).isEmpty());
    }

    void neitherAPauseNorTheTimeBeforeResumeCounts() {
        BuildState state = compiling();
        state.apply(worked(1, 0));
        state.apply(worked(2, 100));
        state.apply({events::PauseChanged{PauseReason::User}, 2 * minute});
        state.apply({events::PauseChanged{PauseReason::None}, 60 * minute});
        state.apply(worked(60, 100));
        state.apply(worked(61, 200));
        state.apply({events::Ended{Status::Stopped}, 61 * minute});
        state.apply({events::Started{.steps = {StepKind::Compile}}, 500 * minute});
        state.apply({events::StepStarted{StepKind::Compile}, 500 * minute});
        QCOMPARE(state.shareDone, 0.2);
        state.apply(worked(501, 200));
        state.apply(worked(502, 300, Estimate{5 * minute, 7 * minute - 1, 9 * minute}));
        QCOMPARE(state.pace.last().time, 3 * minute);
        QCOMPARE(briefProgress(state), "30% done, about 7 minute(s) left");
    }

    void byBazelsOwnCountTheShareNeverFalls() {
        BuildState state = compiling();
        state.apply({events::CompileProgress{{{200, 400}}}, minute});
        state.apply({events::CompileProgress{{{250, 1000}}}, 2 * minute});
        QCOMPARE(state.shareDone, 0.5);
    }
};

QTEST_GUILESS_MAIN(EstimateTest)
#include "estimate_test.moc"
