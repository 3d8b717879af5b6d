#pragma once

#include "catalog/entries.h"

#include <QRegularExpression>

namespace wheelwright {

// Only the best rank that was found is shown.
enum class Rank { Cause, Broad, Symptom, Stage, Warning };

// docs/troubleshooting.md explains each key.
struct Rule {
    QString id;
    Rank rank = Rank::Cause;
    QList<QRegularExpression> match;
    std::optional<QRegularExpression> after;
    std::optional<QRegularExpression> unless;
    QString cause;
    QString remedy;
    std::optional<Fix> fix;
};

QList<Rule> builtInRules();

// In the order in which they claim a line: those under `userFolder`, then the built-in ones.
// Throws an Error for a faulty one.
QList<Rule> loadRules(const QString& userFolder);

} // namespace wheelwright
