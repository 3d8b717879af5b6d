#pragma once

#include "record/build_state.h"
#include "report/cache_hits.h"

#include <functional>

namespace wheelwright {

// Bazel names only the longest-running actions, and only now and then, so the time is a lower bound.
struct TimedAction {
    QString name;
    qint64 elapsed = 0; // in milliseconds
    qint64 offset = 0;  // of the line that reports this time
};

// Parses "[12 / 460] Compiling x.cc; 45s local", and the action lines that a terminal shows under the
// counter.
std::optional<TimedAction> parseTimedAction(const QString& line);

struct LogTimings {
    QList<TimedAction> slowest; // at most fifty, the slowest first
    QList<CacheHits> runs;
};

// Blocks, and throws an Error for a log that cannot be read. `progress` may throw to cancel.
LogTimings readTimings(const QString& logPath, const std::function<void(double share)>& progress = {});

// The size of the log at that time.
qint64 logOffsetAt(const BuildState& state, qint64 time);

} // namespace wheelwright
