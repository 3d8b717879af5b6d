// What must hold for every built-in rule.
#include "base/files.h"
#include "diagnosis/advice.h"
#include "diagnosis/excerpts.h"
#include "diagnosis/remedies.h"
#include "plan/plan_file.h"
#include "record/build_folder.h"

#include "steps/script.h"
#include "support/planned.h"
#include "support/sandbox.h"
#include "support/text_checks.h"

#include <QTest>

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

class RulesTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    QList<Excerpt> m_excerpts = faultExcerpts();
    RuleMatcher m_matcher{builtInRules()};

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

    LogDiagnosis diagnosisByRule(const QString& id) {
        return matched(m_matcher, std::ranges::find(m_excerpts, id, &Excerpt::heading)->log);
    }

private slots:

    void everyExcerptIsClaimedByItsRule() {
        QStringList wrong;
        for (const auto& [id, log] : std::as_const(m_excerpts)) {
            if (const QStringList ids = idsOf(matched(m_matcher, log)); ids != QStringList{id})
                wrong << id + " became " + ids.join(' ') + ": " + log;
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join(QString())));
    }

    void everyPatternMatchesTheEvidenceInAnExcerptOfItsRule() {
        QMultiMap<QString, QString> evidence;
        for (const auto& [id, log] : std::as_const(m_excerpts)) {
            const QByteArray line = matched(m_matcher, log).diagnoses.value(0).evidence.toUtf8();
            PlainLine plain;
            plain.assign(line);
            evidence.insert(id, plain.text());
        }
        QStringList unproven;
        for (const Rule& rule : builtInRules()) {
            for (const QRegularExpression& pattern : rule.match) {
                if (QStringList(evidence.values(rule.id)).filter(pattern).isEmpty())
                    unproven << rule.id + ": " + pattern.pattern();
            }
        }
        QVERIFY2(unproven.isEmpty(), qPrintable(unproven.join('\n')));
    }

    void rankAndPriorityAloneDecide() {
        QList<Rule> reversed = builtInRules();
        std::ranges::reverse(reversed);
        std::ranges::stable_sort(reversed, std::greater(), &Rule::priority);
        RuleMatcher other(reversed);
        for (const auto& [id, log] : std::as_const(m_excerpts))
            QCOMPARE(idsOf(matched(other, log)), idsOf(matched(m_matcher, log)));
    }

    void ownBuildsNeedNoRuleOfOtherBuilds() {
        const QList<Rule> rules = builtInRules(RulesFor::OwnBuild);
        QVERIFY(!findById(rules, "cmake-folder-wrong"));
        RuleMatcher own(rules);
        for (const auto& [id, log] : std::as_const(m_excerpts)) {
            if (findById(rules, id))
                QCOMPARE(idsOf(matched(own, log)), QStringList{id});
        }
        for (const Rule& rule : builtInRules())
            QVERIFY2(findById(rules, rule.id) || (!rule.fix && rule.advice.isEmpty()), qPrintable(rule.id));
    }

    // Only a user's rules are checked on load.
    void builtInRulesPassTheChecksForAUsersRules() {
        const QString folder = m_sandbox.path("copy") + "/recipes/diagnoses";
        makeFolder(folder);
        for (const QString from : {":/recipes/diagnoses", ":/recipes/diagnoses/other-builds"}) {
            for (const QFileInfo& file : QDir(from).entryInfoList(QDir::Files))
                QVERIFY(QFile::copy(file.filePath(), folder + '/' + file.fileName()));
        }
        QSet<QString> ids;
        for (const Rule& rule : loadRules(m_sandbox.path("copy")))
            ids << rule.id;
        QCOMPARE(ids.size(), builtInRules().size());
    }

    void everyPatternCanBeFiltered() {
        for (const Rule& rule : builtInRules()) {
            for (const QRegularExpression& match : rule.match)
                QVERIFY2(requiredLiteral(match.pattern()).size() >= 4, qPrintable(match.pattern()));
        }
    }

    void ownBuildsAreNeverToldToWorkByHand() {
        static const QRegularExpression byHand(
            R"(\bbazel (shutdown|clean|build|query|version|--)|\./configure|[Cc]onfigure again|bazelrc|git stash)"
            R"(|--(action_env|config|distdir|jobs|output_user_root|(host_)?linkopt|define)\b|\bTF_NEED_\w+=)");
        const Plan plan = planFor("2.14.1");
        for (const Rule& rule : builtInRules(RulesFor::OwnBuild)) {
            LogDiagnosis log = diagnosisByRule(rule.id);
            log.diagnoses.first().fix.reset(); // its label may name the flag that it adds
            writeRemediesForOwnBuild(log, {plan}, builtInCatalog());
            const QString remedy = log.diagnoses.first().remedy;
            QVERIFY2(remedy.size() > 15 && !remedy.contains(byHand), qPrintable(rule.id + ": " + remedy));
            VERIFY_LACKS(rule.cause, "./configure");
        }
    }

    void everyAdviceIsUsedAndNamesRealSettings() {
        QStringList used{"correct-change"};
        for (const Rule& rule : builtInRules())
            used << rule.advice;
        for (const Advice& advice : builtInAdvice()) {
            QVERIFY2(used.contains(advice.id), qPrintable(advice.id));
            Plan plan = planFor("2.14.1");
            for (const QString& key : advice.settings)
                applyFix(plan, {.set = {{key, "1"}}});
            LogDiagnosis log{.diagnoses = {{.advice = {advice.id}}}};
            plan.pythonEnvironment = "shared";
            writeRemediesForOwnBuild(log, {plan}, builtInCatalog());
            for (const QString& key : advice.settings) // a key with no field would be shown as it is
                VERIFY_LACKS(log.diagnoses.first().remedy, "“" + key + "”");
        }
    }

    // As the Result page does it: the stored plan is changed, saved, and opened by the next attempt.
    void everyButtonChangesTheNextAttempt() {
        const QList<StoredBuild> builds = buildsWithEverythingOn();
        QMap<QString, QString> commandsByPlan; // many rules share a button
        QStringList useless;
        for (const Rule& rule : builtInRules()) {
            const auto works = [&](const StoredBuild& build) {
                LogDiagnosis log = diagnosisByRule(rule.id);
                writeRemediesForOwnBuild(log, {build.plan}, builtInCatalog());
                const std::optional<Fix> fix = log.diagnoses.first().fix;
                if (!fix)
                    return false;
                Plan plan = build.plan;
                applyFix(plan, *fix);
                const QString saved = planToToml(plan, builtInCatalog());
                QString& commands = commandsByPlan[saved];
                if (commands.isEmpty())
                    commands =
                        commandsOf(loadPlan(m_sandbox.write("plan.toml", saved.toUtf8()), builtInCatalog()),
                                   build.machine);
                const auto isGiven = [&](const QString& flag) { return commands.contains(flag); };
                return commands != build.commands && std::ranges::all_of(fix->flags, isGiven);
            };
            if (rule.fix && std::ranges::none_of(builds, works))
                useless << rule.id;
        }
        QVERIFY2(useless.isEmpty(), qPrintable(useless.join(' ')));
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "rules_test.moc"
