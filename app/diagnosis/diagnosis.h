#pragma once

#include "catalog/entries.h"
#include "log/first_error.h"

#include <functional>

namespace wheelwright {

enum class Outcome { Succeeded, Failed, Interrupted, Unknown };

struct Diagnosis {
    QString id;
    qint64 line = 0;   // from 1, counted from the start of the file
    qint64 offset = 0; // in bytes
    QString evidence;
    QString cause;
    QString remedy;
    std::optional<Fix> fix;
};

struct LogDiagnosis {
    Outcome outcome = Outcome::Unknown;
    QList<Diagnosis> diagnoses; // root cause first; empty when harmless or not recognised
    std::optional<LogLine> firstError;
};

// Is told the share of the log that has been read, and may throw to give up.
using DiagnosisProgress = std::function<void(double share)>;

// Judges the last attempt in the log. Safe on any thread. Throws an Error for a log that cannot be
// read or is past the size limit, and for a faulty rule of the user's.
LogDiagnosis diagnoseLog(const QString& path, qint64 fromOffset = 0, const DiagnosisProgress& progress = {});

// Whether the log's last attempt died for want of memory. The user's rules can add ways to tell, but no rule
// of theirs, faulty or not, hides what ours find. Throws an Error for a log that cannot be read.
bool ranOutOfMemory(const QString& path, qint64 fromOffset);

QString outcomeId(Outcome outcome);

} // namespace wheelwright
