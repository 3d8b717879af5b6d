#pragma once

#include "catalog/entries.h"

#include <QRegularExpression>

namespace wheelwright {

// Only the best rank that was found is shown.
enum class Rank { Cause, Broad, Symptom, Stage, Warning };

// Rules of these ranks identify only the kind of failure or the failed step, not the cause.
inline bool isGuess(Rank rank) {
    return rank == Rank::Symptom || rank == Rank::Stage;
}

// docs/troubleshooting.md explains each key.
struct Rule {
    QString id;
    Rank rank = Rank::Cause;
    int priority = 0;
    QList<QRegularExpression> match;
    std::optional<QRegularExpression> after;
    std::optional<QRegularExpression> unless;
    QString cause;
    QString remedy;
    QStringList advice;
    QStringList versions;
    std::optional<Fix> fix;
};

// The rules in other-builds/ are for faults that the wizard's own builds cannot have.
enum class RulesFor { AnyLog, OwnBuild };

// Sorted by priority, the highest first.
QList<Rule> builtInRules(RulesFor scope = RulesFor::AnyLog);

// Returns the rules in the order in which they are tried: those under `userFolder`, then the built-in ones.
// Throws an Error for an invalid rule.
QList<Rule> loadRules(const QString& userFolder, RulesFor scope = RulesFor::AnyLog);

} // namespace wheelwright
