#include "cpu/old_server.h"
#include "guide/features.h"
#include "guide/plan_summary.h"
#include "guide/release_advice.h"
#include "guide/sites.h"
#include "guide/tool_advice.h"
#include "resolve/target.h"
#include "support/planned.h"
#include "support/sandbox.h"
#include "support/text_checks.h"

#include <QTest>

using namespace wheelwright;

// What the pages say to help the user choose.
class GuideTest : public QObject {
    Q_OBJECT

    const Guide m_guide = Guide::load("/nonexistent", builtInCatalog());

    static Plan forOldServer(const QString& version) {
        return {.tensorflow = version, .target = targetFor(readCpuDescription(oldServer))};
    }

    static QList<Readiness> releasesFor(const Plan& choices, const Machine& machine = soundMachine()) {
        return assessReleases("tensorflow", machine, builtInCatalog(), exampleFolders(), choices);
    }

    static QString rowIn(const QList<SummaryRow>& rows, const QString& id) {
        const SummaryRow* row = findById(rows, id);
        return row ? row->text : QString();
    }

private slots:

    void theManualAgreesOnWhatIsProven() {
        const QString page = contentOf(TESTS_FOLDER "/../docs/releases.md");
        const QString section = page.section("## Each release", 1).section("\n## ", 0, 0);
        QStringList header;
        QStringList releases;
        for (const QString& line : section.split('\n')) {
            const QStringList cells = line.split(QRegularExpression(R"(\s*\|\s*)"));
            if (cells.value(1) == "Release")
                header = cells;
            if (!findById(builtInCatalog().releases, cells.value(1)))
                continue;
            releases << cells[1];
            for (const QString column : {"Level", "GPU level"})
                QCOMPARE(cells[1] + ' ' + m_guide.proofOf(cells[1], column != "Level").id,
                         cells[1] + ' ' + cells.value(header.indexOf(column)).toLower());
        }
        QCOMPARE(releases.size(), builtInCatalog().releases.size());
        for (const Guide::Level& level : m_guide.levels)
            VERIFY_CONTAINS(section.toLower(), "\n| " + level.id + " |");
        QCOMPARE(m_guide.proofOf("9.9", false).id, "inferred");
    }

    void everyCuredDiagnosisExists() {
        QString rules;
        for (const QFileInfo& file : QDir(":/recipes/diagnoses").entryInfoList())
            rules += contentOf(file.filePath());
        for (const Guide::Cure& cure : m_guide.cures) {
            for (const QString& id : cure.diagnoses)
                QVERIFY2(rules.contains("\nid = \"" + id + '"'), qPrintable(id));
        }
    }

    void noPresetIsExplainedByFiller() {
        for (const Question& question : builtInCatalog().questions + builtInCatalog().options) {
            for (const Question::Preset& preset : question.presets)
                QVERIFY2(preset.origin != "This is TensorFlow's default.", qPrintable(question.id));
        }
    }

    void aFaultyFileIsNamedWithItsLine() {
        const Sandbox sandbox;
        const auto refusal = [&](const QByteArray& text) {
            sandbox.write("recipes/guide/mine.toml", "format = 1\n" + text);
            return errorFrom([&] { Guide::load(sandbox.path(), builtInCatalog()); });
        };
        VERIFY_CONTAINS(refusal(R"(proof = [{ id = "2.9", cpu = "perfect", gpu = "tried" }])"),
                        "mine.toml, line 2");
        VERIFY_CONTAINS(refusal(R"(site = [{ id = "a", when = { nonsense = true }, url = "" }])"),
                        "unknown fact");
        QCOMPARE(refusal(R"(proof = [{ id = "2.9", cpu = "built", gpu = "tried" }])"), QString());
        QCOMPARE(Guide::load(sandbox.path(), builtInCatalog()).proofOf("2.9", true).id, "tried");
    }

    void theOfficialWheelIsJudgedOnTheTarget() {
        QCOMPARE(officialWheelVerdict(releasesFor({}).first(), m_guide), "Would work");
        const QList<Readiness> releases = releasesFor(forOldServer({}));
        QCOMPARE(officialWheelVerdict(releases.first(), m_guide), "Needs AVX");
        QCOMPARE(officialWheelVerdict(releases.last(), m_guide), "Would work");
    }

    void theRecommendationFollowsTheFilters() {
        const QList<Readiness> releases = releasesFor({});
        QCOMPARE(recommend(releases, {}).version, releases.first().version);
        const Recommendation old = recommend(releases, {{"3.7"}});
        QCOMPARE(old.version, "2.11.1");
        VERIFY_CONTAINS(old.reason, "Python 3.7");
        QCOMPARE(recommend(releases, {{}, true}).version, QString());

        Machine machine = soundMachine();
        addCuda(machine, "11.8", "8.6.0");
        VERIFY_CONTAINS(recommend(releasesFor({}, machine), {{}, true}).reason, "can use the GPU");
    }

    void theLeanPresetSaysWhatItSaves() {
        Plan plan = planFor("1.15.5");
        plan.build.jobs = 2;
        const Planned full(plan, soundMachine());
        const auto cost = [&](const QString& option) {
            return featureCostText(full.setup, m_guide, *findById(builtInCatalog().options, option));
        };
        VERIFY_CONTAINS(cost("noaws"), "takes about 1 minute");
        VERIFY_CONTAINS(cost("nohdfs"), "less than a minute");
        VERIFY_CONTAINS(cost("mkl"), "not been measured");
        QCOMPARE(cost("dbg"), QString());
        VERIFY_CONTAINS(leanSavingText(full.setup, m_guide), "saves about");

        Plan leanPlan = plan;
        setLean(leanPlan, leanChoices(full.setup, m_guide), true);
        const Planned lean(leanPlan, soundMachine());
        VERIFY_CONTAINS(lean.commands("compile"), "--config=noaws");
        QCOMPARE(lean.configured("TF_ENABLE_XLA"), "0");
        setLean(leanPlan, leanChoices(lean.setup, m_guide), false);
        QVERIFY(leanPlan == plan);
    }

    void theTargetIsNamedAsTheReasonForFetching() {
        Plan plan = forOldServer("2.13.1");
        plan.target.glibc = "2.17";
        const Planned forTarget(plan, soundMachine());
        VERIFY_CONTAINS(whyCompilerIsFetched(forTarget.setup, forTarget.machine), "target's older system");
        VERIFY_CONTAINS(whyPythonIsFetched(forTarget.setup, forTarget.machine), "compiler is fetched");
        const Planned old(planFor("1.15.5"), soundMachine());
        VERIFY_CONTAINS(whyCompilerIsFetched(old.setup, old.machine),
                        "No installed version suits this release");
    }

    void theSummaryNamesWhatIsBuiltAndWhatItTakes() {
        Machine machine = soundMachine();
        addCuda(machine, "11.8", "8.6.0");
        Plan plan = forOldServer("2.14.1");
        plan.configure = {{"TF_NEED_CUDA", "1"}, {"TF_CUDA_COMPUTE_CAPABILITIES", "sm_75,6.1"}};
        const Planned planned(plan, machine);
        const QList<SummaryRow> built = whatIsBuilt(planned.setup, machine);
        QCOMPARE(rowIn(built, "cpu"), "Another machine (SSE3)");
        QCOMPARE(rowIn(built, "gpu"), "CUDA 11.8, compute capability 6.1, 7.5");
        VERIFY_CONTAINS(rowIn(built, "tools"), "Bazel 6.1.0 (to be fetched)");
        const QList<SummaryRow> needs = whatItTakes(planned.setup, machine, m_guide);
        VERIFY_CONTAINS(rowIn(needs, "download"), "MiB the first time, plus LLVM");
        VERIFY_CONTAINS(rowIn(needs, "disk"), planned.setup.fact("release.disk_gb") + " GiB");
    }

    void theSummaryLeavesOutASetThatTheBuildWithholds() {
        Plan plan = planFor("1.12.3");
        plan.target.cpu = "skylake-avx512";
        const Planned planned(plan, soundMachine());
        QCOMPARE(rowIn(whatIsBuilt(planned.setup, planned.machine), "cpu"), "skylake-avx512 (AVX2)");
    }

    void theSummaryNamesAPinnedCommit() {
        Plan plan = planFor("2.14.1");
        plan.source = {.kind = SourceKind::Git, .ref = "r2.14", .commit = QString(40, 'a')};
        const Planned planned(plan, soundMachine());
        QCOMPARE(rowIn(whatIsBuilt(planned.setup, planned.machine), "package"),
                 "tensorflow 2.14.1, from r2.14 (aaaaaaaaaaaa)");
    }

    void onlyTheSitesThatAreNeededAreListed() {
        const Sandbox sandbox;
        Plan plan = planFor("2.14.1");
        plan.build.distdir = sandbox.path("archives");
        const auto sites = [&](const NetworkSettings& network = {}) {
            const Planned planned(plan, soundMachine());
            return QUrl::toStringList(downloadSites(planned.allSteps, planned.setup, m_guide, network));
        };
        QCOMPARE(sites({.mirror = {"mirror", QUrl("https://mirror.invalid/files")}}),
                 QStringList{"https://mirror.invalid"});
        plan.source = {.kind = SourceKind::Git, .repository = "https://me:s3cret@git.invalid/tf.git"};
        QVERIFY(sites().contains("https://git.invalid"));
        plan.source = {};
        sandbox.write("archives/v2.14.1.tar.gz", {});
        sandbox.write("archives/bazel-6.1.0-linux-x86_64", {});
        QCOMPARE(sites(), QStringList());
    }
};

QTEST_GUILESS_MAIN(GuideTest)
#include "guide_test.moc"
