#include "log/first_error.h"

#include "base/error.h"
#include "log/lines.h"
#include "log/outcome_tracker.h"
#include "log/plain_line.h"

namespace wheelwright {

std::optional<LogLine> firstError(const QString& logPath, qint64 offset) {
    OutcomeTracker tracker;
    PlainLine plain;
    QByteArray lastLine;
    qint64 lastOffset = 0;
    try {
        readEveryRedraw(logPath, offset, [&](const NumberedLine& line) {
            plain.assign(line.raw);
            if (plain.bytes().empty())
                return;
            tracker.follow(plain.kind(), line);
            lastLine = line.raw.toByteArray();
            lastOffset = line.offset;
        });
    } catch (const Error&) {
        return std::nullopt;
    }
    if (auto error = tracker.likeliestError(); error || lastLine.isEmpty())
        return error;
    return LogLine{cleanLine(lastLine), lastOffset};
}

} // namespace wheelwright
