#pragma once

#include "diagnosis/rules.h"
#include "log/outcome_tracker.h"

#include <functional>

namespace wheelwright {

struct Diagnosis {
    QString id;
    qint64 line = 0;   // from 1, counted from the start of the file; 0 where it is not known
    qint64 offset = 0; // in bytes
    QString evidence;
    QString cause;
    QString remedy;
    std::optional<Fix> fix;
    bool isGuess = false;
    // Ids copied from the rule, as are `versions`. remedies.h turns both into text.
    QStringList advice;
    QStringList versions;
};

struct LogDiagnosis {
    Outcome outcome = Outcome::Unknown;
    QList<Diagnosis> diagnoses; // the likeliest first; empty when harmless or not recognised
    std::optional<LogLine> firstError;
};

// Receives the fraction of the log that has been read, and may throw to cancel.
using DiagnosisProgress = std::function<void(double share)>;

// Diagnoses the last attempt in the log of a manual build. Safe on any thread. Throws an Error if the log
// cannot be read or is too large, or if one of the user's rules is invalid.
LogDiagnosis diagnoseLog(const QString& path, qint64 fromOffset = 0, const DiagnosisProgress& progress = {});

// Like diagnoseLog(), but uses the given rules and returns their remedies unchanged.
LogDiagnosis matchLog(QList<Rule> rules, const QString& path, qint64 fromOffset,
                      const DiagnosisProgress& progress = {});

// Whether the log's last attempt ran out of memory. The user's rules can add matches, but cannot hide a match
// of the built-in rules, even if they are invalid. Throws an Error if the log cannot be read.
bool ranOutOfMemory(const QString& path, qint64 fromOffset);

QString outcomeId(Outcome outcome);

} // namespace wheelwright
