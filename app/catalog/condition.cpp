#include "catalog/condition.h"

#include "base/error.h"
#include "base/toml.h"
#include "base/version.h"

#include <algorithm>

namespace wheelwright {
namespace {

std::vector<TomlNode> oneOrMany(const TomlNode& node) {
    return node.kind() == TomlNode::Kind::Array ? node.items() : std::vector{node};
}

} // namespace

QRegularExpression readPattern(const TomlNode& node, const QString& pattern) {
    QRegularExpression expression(pattern);
    if (!expression.isValid())
        node.fail(
            Tr::tr("“%1” is not a valid regular expression: %2.").arg(pattern, expression.errorString()));
    return expression;
}

QRegularExpression readSelectivePattern(const TomlNode& node) {
    QRegularExpression pattern = readPattern(node, node.text());
    if (pattern.match(QString("")).hasMatch())
        node.fail(Tr::tr("this pattern matches even an empty line."));
    return pattern;
}

// Without this check, inRange() would silently ignore the second half of ">=3.9,<3.12".
void requireVersionRange(const TomlNode& node, const QString& range) {
    static const QRegularExpression form(R"(\A(?:(?:[<>]=?|=) *|(?1)\.\.)(\d+(?:\.\d+)*|\{[\w.+]+\})\z)");
    if (!range.contains(form))
        node.fail(Tr::tr("“%1” is not a range of versions such as 3.9..3.12, >=3.9 or =3.11.").arg(range));
}

Condition::Matcher Condition::Matcher::read(const TomlNode& node) {
    if (node.kind() == TomlNode::Kind::Boolean)
        return {.kind = Kind::IsSet, .negated = !node.boolean()};
    const bool negated = node.text().startsWith('!');
    const QString text = node.text().mid(negated ? 1 : 0);
    if (text.startsWith('~'))
        return {.kind = Kind::Pattern, .negated = negated, .pattern = readPattern(node, text.mid(1))};
    if (isVersionRange(text))
        requireVersionRange(node, text);
    return {.kind = Kind::Text, .negated = negated, .text = text};
}

bool Condition::Matcher::matches(const QString& value, const Facts& facts) const {
    if (kind == Kind::IsSet)
        return negated != (!value.isEmpty() && value != "0");
    if (kind == Kind::Pattern) {
        const QStringList names = factsNamedIn(pattern.pattern());
        Facts literal;
        for (const QString& name : names)
            literal.setByName(name, QRegularExpression::escape(facts.valueByName(name)));
        return negated != value.contains(names.isEmpty()
                                             ? pattern
                                             : QRegularExpression(expand(pattern.pattern(), literal)));
    }
    const QString wanted = expand(text, facts);
    return negated != (isVersionRange(wanted) ? inRange(value, wanted) : !value.isEmpty() && value == wanted);
}

Condition Condition::read(const TomlNode& node) {
    Condition condition;
    for (const TomlNode& alternative : oneOrMany(node)) {
        QList<Test> tests;
        for (const TomlNode& field : alternative.fields()) {
            Test test{field.key()};
            for (const TomlNode& matcher : oneOrMany(field))
                test.anyOf << Matcher::read(matcher);
            tests << test;
        }
        condition.m_alternatives << tests;
    }
    return condition;
}

bool Condition::asksAbout(const QString& group) const {
    const QString prefix = group + '.';
    return std::ranges::any_of(m_alternatives, [&](const auto& tests) {
        return std::ranges::any_of(tests, [&](const Test& test) { return test.fact.startsWith(prefix); });
    });
}

bool Condition::holds(const Facts& facts) const {
    const auto passes = [&](const Test& test) {
        const QString value = facts.valueByName(test.fact);
        return std::ranges::any_of(test.anyOf,
                                   [&](const Matcher& matcher) { return matcher.matches(value, facts); });
    };
    return m_alternatives.isEmpty() || std::ranges::any_of(m_alternatives, [&](const auto& tests) {
               return std::ranges::all_of(tests, passes);
           });
}

} // namespace wheelwright
