#include "diagnosis/diagnosis.h"

#include "base/error.h"
#include "base/files.h"
#include "base/locations.h"
#include "diagnosis/pasted_log.h"
#include "diagnosis/remedies.h"
#include "diagnosis/rule_matcher.h"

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

LogDiagnosis bestDiagnosis(const QList<PastedLine>& lines, RuleMatcher& matcher) {
    LogDiagnosis best = matcher.result();
    Rank bestRank = matcher.bestRank();
    for (const Reading& reading : otherReadings(lines)) {
        if (!reading.isSure && best.outcome != Outcome::Failed && best.outcome != Outcome::Unknown)
            continue;
        matcher.startOver();
        for (const PastedLine& line : reading.lines)
            matcher.see({line.text.toUtf8(), line.number, line.offset});
        if (reading.isSure || matcher.bestRank() < bestRank) {
            best = matcher.result();
            bestRank = matcher.bestRank();
        }
    }
    return best;
}

bool blamesMemory(const LogDiagnosis& log) {
    const QString cause = log.diagnoses.value(0).id;
    return cause == "out-of-memory" || cause == "memory-exhausted" || cause == "bazel-server-killed";
}

} // namespace

LogDiagnosis matchLog(QList<Rule> rules, const QString& path, qint64 fromOffset,
                      const DiagnosisProgress& progress) {
    RuleMatcher matcher(std::move(rules));
    QList<PastedLine> pasted;
    bool mayBePasted = true;
    const auto see = [&](const NumberedLine& line) {
        matcher.see(line);
        mayBePasted = line.offset + line.raw.size() - fromOffset <= pasteLimit;
        if (mayBePasted && !line.raw.isEmpty())
            pasted << pastedLine(line);
    };
    readEveryRedraw(path, fromOffset, see, progress);
    return mayBePasted ? bestDiagnosis(pasted, matcher) : matcher.result();
}

LogDiagnosis diagnoseLog(const QString& path, qint64 fromOffset, const DiagnosisProgress& progress) {
    LogDiagnosis log = matchLog(loadRules(dataFolder()), path, fromOffset, progress);
    writeRemediesForManualBuild(log);
    return log;
}

bool ranOutOfMemory(const QString& path, qint64 fromOffset) {
    if (blamesMemory(matchLog(builtInRules(), path, fromOffset)))
        return true;
    try {
        return blamesMemory(matchLog(loadRules(dataFolder()), path, fromOffset));
    } catch (const Error&) {
        return false; // the invalid rule is reported later, with the diagnosis
    }
}

QString outcomeId(Outcome outcome) {
    static const QStringList ids{"succeeded", "failed", "interrupted", "unknown"};
    return ids[static_cast<int>(outcome)];
}

} // namespace wheelwright
