#pragma once

#include "catalog/fact_names.h"

#include <QHash>
#include <QStringList>

namespace wheelwright {

struct Fact {
    FactName name;
    QString value;
};

// What recipes can ask about. A fact is empty when the thing that it describes is absent or was not found.
//
// While resolve() runs, a fact may also have no value yet. Reading such a fact throws std::logic_error, and
// so does setting one whose stage is finished, since its readers have already taken it for empty.
class Facts {
public:
    Facts() = default;
    Facts(std::initializer_list<Fact> facts);

    // No fact can be read until it has been set or its stage is finished.
    static Facts unresolved();
    void finish(FactStage stage);
    bool isFinished(FactStage stage) const;
    // A copy for a first estimate, in which the facts that have no value yet count as empty.
    Facts withUnresolvedAsEmpty() const;

    QString value(FactName name) const;

    QString operator[](FactName name) const { return value(name); }

    QString& operator[](FactName name); // counts as reading
    bool contains(FactName name) const;
    void insert(FactName name, const QString& value);
    void insert(std::initializer_list<Fact> facts);

    // These take a name that comes from a recipe, and so was checked when the recipe was loaded. A fact
    // that has no value yet counts as empty here; requireFactsInTime() keeps our recipes from reading one.
    QString valueByName(const QString& name) const;
    void setByName(const QString& name, const QString& value);
    void removeByName(const QString& name);

private:
    void requireResolved(const QString& name) const;

    QHash<QString, QString> m_values;
    unsigned m_unfinished = 0; // a bit for each FactStage
};

// Replaces each {fact} in the text with its value. Braces within a value are left alone.
QString expand(const QString& text, const Facts& facts);
QStringList expand(const QStringList& texts, const Facts& facts);

QStringList factsNamedIn(const QString& text);

// Every fact except the questions and options, which the recipes themselves define.
const QStringList& builtInFacts();
FactStage stageOfFact(const QString& name);

QStringList toStringList(factNames::Names names);
const QStringList& releaseKeys();

// These limit what a plan, or a fix that changes one, may choose.
constexpr int mostJobs = 5000; // Bazel's own limit
const QStringList& pythonEnvironmentKinds();

} // namespace wheelwright
