#include "diagnosis/rules.h"

#include "base/error.h"
#include "base/toml.h"
#include "catalog/recipe_reader.h"
#include "diagnosis/advice.h"
#include "diagnosis/version_tables.h"

#include <QDir>

#include <algorithm>

namespace wheelwright {
namespace {

QString nonEmptyText(const TomlNode& field) {
    if (field.text().trimmed().isEmpty())
        field.fail(Tr::tr("“%1” must not be empty.").arg(field.key()));
    return field.text();
}

void checkPattern(const TomlNode& field, const QStringList& captures = {}) {
    const QRegularExpression pattern = readSelectivePattern(field);
    for (const QString& name : captures) {
        if (!pattern.namedCaptureGroups().contains(name))
            field.fail(Tr::tr("the rule's texts use “%1”, which this pattern does not capture.").arg(name));
    }
}

QStringList capturesUsedBy(const Rule& rule) {
    QStringList texts{rule.cause, rule.remedy};
    if (rule.fix)
        texts << rule.fix->label.source() << rule.fix->flags << rule.fix->set.values();
    return factsNamedIn(texts.join(' '));
}

Rule readRule(const TomlNode& node) {
    static const QStringList ranks{"cause", "broad", "symptom", "stage", "warning"};
    node.allowOnly({"id", "rank", "priority", "match", "after", "unless", "cause", "remedy", "advice",
                    "versions", "fix"});
    Rule rule{.id = nonEmptyText(node.at("id")),
              .cause = nonEmptyText(node.at("cause")),
              .remedy = nonEmptyText(node.at("remedy")),
              .advice = node.texts("advice"),
              .versions = node.texts("versions")};
    if (const TomlNode* priority = node.find("priority"))
        rule.priority = int(priority->integer(-99, 99));
    if (const TomlNode* rank = node.find("rank"))
        rule.rank = static_cast<Rank>(ranks.indexOf(rank->oneOf(ranks)));
    if (const TomlNode* after = node.find("after"))
        rule.after = QRegularExpression(after->text());
    if (const TomlNode* unless = node.find("unless"))
        rule.unless = QRegularExpression(unless->text());
    if (const TomlNode* fix = node.find("fix"))
        rule.fix = readFix(*fix);
    for (const TomlNode& field : node.at("match").items())
        rule.match << QRegularExpression(field.text());
    if (rule.match.isEmpty())
        node.at("match").fail(Tr::tr("“%1” must not be empty.").arg("match"));
    return rule;
}

// A fix that set an unknown answer would make a plan that cannot be opened again.
void requireKnownAnswers(const TomlNode& fix, const Catalog& catalog) {
    for (const TomlNode& field : fix.fields("set")) {
        const QString table = field.key().section('.', 0, 0);
        const auto& known = table == "options" ? catalog.options : catalog.questions;
        if ((table == "options" || table == "configure") && !findById(known, field.key().section('.', 1)))
            field.fail(Tr::tr("a fix cannot change “%1”.").arg(field.key()));
    }
}

void checkRule(const TomlNode& node, const Rule& rule, const Catalog& catalog) {
    for (const TomlNode& field : node.at("match").items())
        checkPattern(field, capturesUsedBy(rule));
    for (const char* key : {"after", "unless"}) {
        if (const TomlNode* field = node.find(key))
            checkPattern(*field);
    }
    QStringList adviceIds;
    for (const Advice& advice : builtInAdvice())
        adviceIds << advice.id;
    for (const TomlNode& field : node.items("advice"))
        field.oneOf(adviceIds);
    for (const TomlNode& field : node.items("versions"))
        field.oneOf(versionTableIds());
    if (rule.fix)
        requireKnownAnswers(node.at("fix"), catalog);
}

// Without a catalog, the rules are not checked.
QList<Rule> readFolder(const QString& folder, const Catalog* catalog) {
    QList<Rule> rules;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.toml"}, QDir::Files, QDir::Name)) {
        const TomlNode root = TomlNode::loadPasted(file.filePath());
        root.requireFormat(1);
        root.allowOnly({"format", "diagnosis"});
        for (const TomlNode& node : root.items("diagnosis")) {
            rules << readRule(node);
            if (catalog)
                checkRule(node, rules.last(), *catalog);
        }
    }
    return rules;
}

} // namespace

QList<Rule> builtInRules(RulesFor scope) {
    // The built-in rules are checked by the tests and not here, so only the patterns that a log needs are
    // compiled.
    QList<Rule> rules = readFolder(":/recipes/diagnoses", nullptr);
    if (scope == RulesFor::AnyLog)
        rules << readFolder(":/recipes/diagnoses/other-builds", nullptr);
    // Equal priorities are ordered by id, so moving a rule to another file does not change the result.
    std::ranges::sort(rules, [](const Rule& one, const Rule& other) {
        return one.priority != other.priority ? one.priority > other.priority : one.id < other.id;
    });
    return rules;
}

QList<Rule> loadRules(const QString& userFolder, RulesFor scope) {
    QList<Rule> rules = builtInRules(scope);
    const QString folder = userFolder + "/recipes/diagnoses";
    if (QDir(folder, "*.toml").isEmpty(QDir::Files))
        return rules;
    const Catalog catalog = Catalog::load(userFolder);
    // A user's rule replaces the built-in rule with the same id. New rules go before the built-in ones.
    qsizetype added = 0;
    for (const Rule& rule : readFolder(folder, &catalog)) {
        if (const auto earlier = std::ranges::find(rules, rule.id, &Rule::id); earlier != rules.end())
            *earlier = rule;
        else
            rules.insert(added++, rule);
    }
    std::ranges::stable_sort(rules.begin(), rules.begin() + added, std::greater(), &Rule::priority);
    return rules;
}

} // namespace wheelwright
