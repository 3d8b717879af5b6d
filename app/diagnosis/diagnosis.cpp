#include "diagnosis/diagnosis.h"

#include "base/error.h"
#include "base/files.h"
#include "base/locations.h"
#include "diagnosis/examiner.h"
#include "diagnosis/pasted_log.h"
#include "log/lines.h"
#include "log/log_reader.h"

#include <algorithm>
#include <utility>

namespace wheelwright {
namespace {

constexpr qint64 pasteLimit = mebibyte; // a longer log was saved, not copied from a screen

// Reads up to `offset`, and gives the number of the line there.
qint64 lineNumberAt(LogReader& reader, qint64 offset, const DiagnosisProgress& progress) {
    qint64 line = 1;
    while (reader.offset() < offset) {
        const QByteArrayView chunk = reader.read(offset - reader.offset());
        if (chunk.isEmpty())
            break;
        line += std::ranges::count(chunk, '\n');
        if (progress)
            progress(reader.shareRead());
    }
    return line;
}

// A terminal would overwrite what precedes a carriage return, but it may be the error itself. So each
// redraw is examined, under the number of its line.
template <typename See>
void readRest(LogReader& reader, qint64 number, See see, const DiagnosisProgress& progress) {
    qint64 offset = reader.offset();
    QByteArray begun; // in an earlier chunk
    const auto keep = [&](QByteArrayView part) {
        begun += part.first(std::min(part.size(), lineLengthLimit - begun.size()));
    };
    for (QByteArrayView chunk = reader.read(); !chunk.isEmpty(); chunk = reader.read()) {
        const std::string_view bytes(chunk.data(), chunk.size());
        size_t from = 0;
        size_t feed = bytes.find('\n');
        size_t redraw = bytes.find('\r');
        for (size_t end = std::min(feed, redraw); end != bytes.npos; end = std::min(feed, redraw)) {
            const QByteArrayView part = chunk.sliced(from, end - from);
            if (begun.isEmpty() && part.size() <= lineLengthLimit) {
                see(Examiner::Line{part, number, offset});
            } else {
                keep(part);
                see(Examiner::Line{std::exchange(begun, {}), number, offset});
            }
            from = end + 1;
            offset = reader.offset() - qint64(bytes.size() - from);
            number += int(end == feed);
            (end == feed ? feed : redraw) = bytes.find(bytes[end], from);
        }
        keep(chunk.sliced(from));
        if (progress)
            progress(reader.shareRead());
    }
    see(Examiner::Line{begun, number, offset});
}

PastedLine pastedLine(const Examiner::Line& line) {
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

LogDiagnosis diagnoseWith(QList<Rule> rules, const QString& path, qint64 fromOffset,
                          const DiagnosisProgress& progress = {}) {
    LogReader reader(path);
    Examiner examiner(std::move(rules));
    QList<PastedLine> pasted;
    const auto see = [&](const Examiner::Line& line) {
        examiner.see(line);
        if (line.offset - fromOffset < pasteLimit && !line.raw.isEmpty())
            pasted << pastedLine(line);
    };
    readRest(reader, lineNumberAt(reader, fromOffset, progress), see, progress);
    return reader.offset() - fromOffset > pasteLimit ? examiner.result() : bestReading(pasted, examiner);
}

bool blamesMemory(const LogDiagnosis& log) {
    const QString cause = log.diagnoses.value(0).id;
    return cause == "out-of-memory" || cause == "memory-exhausted" || cause == "bazel-server-killed";
}

} // namespace

LogDiagnosis diagnoseLog(const QString& path, qint64 fromOffset, const DiagnosisProgress& progress) {
    return diagnoseWith(loadRules(dataFolder()), path, fromOffset, progress);
}

bool ranOutOfMemory(const QString& path, qint64 fromOffset) {
    if (blamesMemory(diagnoseWith(builtInRules(), path, fromOffset)))
        return true;
    try {
        return blamesMemory(diagnoseLog(path, fromOffset));
    } catch (const Error&) {
        return false; // the faulty rule is named where the failure is explained
    }
}

QString outcomeId(Outcome outcome) {
    static const QStringList ids{"succeeded", "failed", "interrupted", "unknown"};
    return ids[static_cast<int>(outcome)];
}

} // namespace wheelwright
