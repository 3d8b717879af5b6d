#include "diagnosis/diagnosis.h"

#include "base/error.h"
#include "base/files.h"
#include "base/locations.h"
#include "diagnosis/examiner.h"
#include "diagnosis/pasted_log.h"
#include "diagnosis/remedies.h"

#include <utility>

namespace wheelwright {
namespace {

constexpr qint64 pasteLimit = mebibyte; // a longer log was saved, not copied from a screen

PastedLine pastedLine(const NumberedLine& line) {
    QString text = QString::fromUtf8(line.raw);
    while (!text.isEmpty() && text.back().isSpace())
        text.chop(1);
    return {text, line.number, line.offset};
}

LogDiagnosis bestReading(const QList<PastedLine>& lines, Examiner& examiner) {
    LogDiagnosis best = examiner.result();
    Rank bestRank = examiner.bestRank();
    for (const Reading& reading : otherReadings(lines)) {
        if (!reading.isSure && best.outcome != Outcome::Failed && best.outcome != Outcome::Unknown)
            continue;
        examiner.startOver();
        for (const PastedLine& line : reading.lines)
            examiner.see({line.text.toUtf8(), line.number, line.offset});
        if (reading.isSure || examiner.bestRank() < bestRank) {
            best = examiner.result();
            bestRank = examiner.bestRank();
        }
    }
    return best;
}

bool blamesMemory(const LogDiagnosis& log) {
    const QString cause = log.diagnoses.value(0).id;
    return cause == "out-of-memory" || cause == "memory-exhausted" || cause == "bazel-server-killed";
}

} // namespace

LogDiagnosis examineLog(QList<Rule> rules, const QString& path, qint64 fromOffset,
                        const DiagnosisProgress& progress) {
    Examiner examiner(std::move(rules));
    QList<PastedLine> pasted;
    bool mayBePasted = true;
    const auto see = [&](const NumberedLine& line) {
        examiner.see(line);
        mayBePasted = line.offset + line.raw.size() - fromOffset <= pasteLimit;
        if (mayBePasted && !line.raw.isEmpty())
            pasted << pastedLine(line);
    };
    readEveryRedraw(path, fromOffset, see, progress);
    return mayBePasted ? bestReading(pasted, examiner) : examiner.result();
}

LogDiagnosis diagnoseLog(const QString& path, qint64 fromOffset, const DiagnosisProgress& progress) {
    LogDiagnosis log = examineLog(loadRules(dataFolder()), path, fromOffset, progress);
    wordForBuildByHand(log);
    return log;
}

bool ranOutOfMemory(const QString& path, qint64 fromOffset) {
    if (blamesMemory(examineLog(builtInRules(), path, fromOffset)))
        return true;
    try {
        return blamesMemory(examineLog(loadRules(dataFolder()), path, fromOffset));
    } catch (const Error&) {
        return false; // the faulty rule is named where the failure is explained
    }
}

QString outcomeId(Outcome outcome) {
    static const QStringList ids{"succeeded", "failed", "interrupted", "unknown"};
    return ids[static_cast<int>(outcome)];
}

} // namespace wheelwright
