#pragma once

#include "catalog/entries.h"

#include <QRegularExpression>

namespace wheelwright {

// Only the best rank that was found is shown.
enum class Rank { Cause, Broad, Symptom, Stage, Warning };

// Such a rule knows only the kind of fault, or the step that failed.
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

// By priority, the highest first.
QList<Rule> builtInRules(RulesFor scope = RulesFor::AnyLog);

// In the order in which they claim a line: those under `userFolder`, then the built-in ones.
// Throws an Error for a faulty one.
QList<Rule> loadRules(const QString& userFolder, RulesFor scope = RulesFor::AnyLog);

} // namespace wheelwright
