#include "catalog/facts.h"

#include <QRegularExpression>

#include <stdexcept>

namespace wheelwright {
namespace {

const QRegularExpression& placeholder() {
    static const QRegularExpression pattern(R"(\{([A-Za-z][\w.+]*)\})");
    return pattern;
}

QString toString(factNames::Name name) {
    return QString::fromLatin1(name.data(), static_cast<qsizetype>(name.size()));
}

const QHash<QString, FactStage>& stagesByFact() {
    static const auto stages = [] {
        QHash<QString, FactStage> all;
        for (const factNames::Group& group : factNames::groups) {
            for (const factNames::Name name : group.names)
                all[toString(group.prefix) + toString(name)] = group.stage;
        }
        return all;
    }();
    return stages;
}

constexpr unsigned bitOf(FactStage stage) {
    return 1U << static_cast<unsigned>(stage);
}

} // namespace

Facts::Facts(std::initializer_list<Fact> facts) {
    insert(facts);
}

Facts Facts::unresolved() {
    Facts facts;
    for (const factNames::Group& group : factNames::groups)
        facts.m_unfinished |= bitOf(group.stage);
    return facts;
}

void Facts::finish(FactStage stage) {
    m_unfinished &= ~bitOf(stage);
}

bool Facts::isFinished(FactStage stage) const {
    return (m_unfinished & bitOf(stage)) == 0;
}

Facts Facts::withUnresolvedAsEmpty() const {
    Facts copy = *this;
    copy.m_unfinished = 0;
    return copy;
}

QString& Facts::operator[](FactName name) {
    requireResolved(name.text());
    return m_values[name.text()];
}

bool Facts::contains(FactName name) const {
    requireResolved(name.text());
    return m_values.contains(name.text());
}

void Facts::insert(FactName name, const QString& value) {
    const QString text = name.text();
    if (m_unfinished != 0 && isFinished(stageOfFact(text)))
        throw std::logic_error("The fact " + text.toStdString() + " is set after its stage has finished.");
    m_values[text] = value;
}

void Facts::insert(std::initializer_list<Fact> facts) {
    for (const Fact& fact : facts)
        insert(fact.name, fact.value);
}

QString Facts::value(FactName name) const {
    requireResolved(name.text());
    return m_values.value(name.text());
}

QString Facts::valueByName(const QString& name) const {
    return m_values.value(name);
}

void Facts::setByName(const QString& name, const QString& value) {
    m_values[name] = value;
}

void Facts::removeByName(const QString& name) {
    m_values.remove(name);
}

void Facts::requireResolved(const QString& name) const {
    if (m_unfinished != 0 && !isFinished(stageOfFact(name)) && !m_values.contains(name))
        throw std::logic_error("The fact " + name.toStdString() + " is read before it has a value.");
}

QString expand(const QString& text, const Facts& facts) {
    if (!text.contains('{'))
        return text;
    QString result;
    qsizetype done = 0;
    for (const auto& match : placeholder().globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done) + facts.valueByName(match.captured(1));
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

QStringList expand(const QStringList& texts, const Facts& facts) {
    QStringList result;
    for (const QString& text : texts)
        result << expand(text, facts);
    return result;
}

QStringList factsNamedIn(const QString& text) {
    QStringList names;
    for (const auto& match : placeholder().globalMatch(text))
        names << match.captured(1);
    return names;
}

const QStringList& builtInFacts() {
    static const QStringList names = stagesByFact().keys();
    return names;
}

FactStage stageOfFact(const QString& name) {
    return stagesByFact().value(name, FactStage::Answers);
}

QStringList toStringList(factNames::Names names) {
    QStringList texts;
    for (const factNames::Name name : names)
        texts << toString(name);
    return texts;
}

const QStringList& releaseKeys() {
    static const QStringList keys = toStringList(factNames::releaseKeys);
    return keys;
}

const QStringList& pythonEnvironmentKinds() {
    static const QStringList kinds{"isolated", "shared", "existing"};
    return kinds;
}

} // namespace wheelwright
