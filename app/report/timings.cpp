#include "report/timings.h"

#include "log/log_reader.h"
#include "log/plain_line.h"

#include <QHash>
#include <QRegularExpression>

namespace wheelwright {
namespace {

constexpr qsizetype slowestKept = 50;

QList<TimedAction> slowestOf(const QHash<QString, TimedAction>& actions) {
    QList<TimedAction> sorted = actions.values();
    std::ranges::sort(sorted, {}, [](const TimedAction& one) { return std::pair(-one.elapsed, one.offset); });
    return sorted.mid(0, slowestKept);
}

void noteAction(QHash<QString, TimedAction>& actions, const TimedAction& action) {
    if (TimedAction& known = actions[action.name]; action.elapsed >= known.elapsed)
        known = action;
    if (actions.size() < 100 * slowestKept)
        return;
    // Only the slowest are kept. A dropped action that is still running is added again when Bazel next
    // reports it.
    for (const TimedAction& kept : slowestOf(std::exchange(actions, {})))
        actions[kept.name] = kept;
}

} // namespace

std::optional<TimedAction> parseTimedAction(const QString& line) {
    // An action marked "[Sched]" or the like is only waiting, and does not match.
    static const QRegularExpression timed(R"(^(_*\[\d[^\]]{0,32}\] )?([A-Z][^;]{1,500}); (\d{1,7})s)"
                                          R"(( [a-z][a-z, -]*[a-z])?(?: \.\.\. \(.*\))?$)");
    if (!line.contains(u"; "))
        return std::nullopt;
    const QByteArray bytes = line.toUtf8();
    PlainLine plain;
    plain.assign(bytes);
    const auto match = timed.match(plain.text());
    if (match.capturedLength(1) == 0 && match.capturedLength(4) == 0)
        return std::nullopt;
    return TimedAction{match.captured(2), match.captured(3).toLongLong() * 1000};
}

LogTimings readTimings(const QString& logPath, const std::function<void(double share)>& progress) {
    LogTimings timings;
    QHash<QString, TimedAction> actions;
    const auto see = [&](const QString& line, qint64 offset) {
        if (const auto action = parseTimedAction(line))
            noteAction(actions, {action->name, action->elapsed, offset});
        else if (const auto count = parseCacheHits(line))
            timings.runs << CacheHits{count->hits, count->executed, offset};
    };
    readLines(logPath, 0, see, progress);
    timings.slowest = slowestOf(actions);
    return timings;
}

qint64 logOffsetAt(const BuildState& state, qint64 time) {
    const auto after = std::ranges::upper_bound(state.logMarks, time, {}, &LogMark::time);
    return after == state.logMarks.begin() ? 0 : std::prev(after)->offset;
}

} // namespace wheelwright
