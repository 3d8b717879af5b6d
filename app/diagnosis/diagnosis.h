#pragma once

#include "diagnosis/rules.h"
#include "log/build_course.h"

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
    QStringList advice; // these two are the rule's, and remedies.h puts them into words
    QStringList versions;
};

struct LogDiagnosis {
    Outcome outcome = Outcome::Unknown;
    QList<Diagnosis> diagnoses; // the likeliest first; empty when harmless or not recognised
    std::optional<LogLine> firstError;
};

// Is told the share of the log that has been read, and may throw to give up.
using DiagnosisProgress = std::function<void(double share)>;

// Judges the last attempt in the log of a build by hand. Safe on any thread. Throws an Error for a log that
// cannot be read or is past the size limit, and for a faulty rule of the user's.
LogDiagnosis diagnoseLog(const QString& path, qint64 fromOffset = 0, const DiagnosisProgress& progress = {});

// The same with these rules, and with their remedies as they are written.
LogDiagnosis examineLog(QList<Rule> rules, const QString& path, qint64 fromOffset,
                        const DiagnosisProgress& progress = {});

// Whether the log's last attempt died for want of memory. The user's rules can add ways to tell, but no rule
// of theirs, faulty or not, hides what ours find. Throws an Error for a log that cannot be read.
bool ranOutOfMemory(const QString& path, qint64 fromOffset);

QString outcomeId(Outcome outcome);

} // namespace wheelwright
