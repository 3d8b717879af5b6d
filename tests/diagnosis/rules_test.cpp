// What must hold for every built-in rule.
#include "base/files.h"
#include "diagnosis/advice.h"
#include "diagnosis/excerpts.h"
#include "diagnosis/remedies.h"
#include "plan/plan_file.h"
#include "support/planned.h"
#include "support/sandbox.h"
#include "support/text_checks.h"

#include <QTest>

using namespace wheelwright;

class RulesTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    QList<Excerpt> m_excerpts = faultExcerpts();
    RuleMatcher m_matcher{builtInRules()};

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
};

QTEST_GUILESS_MAIN(RulesTest)
#include "rules_test.moc"
