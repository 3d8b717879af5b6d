#pragma once

#include <QString>

#include <optional>

namespace wheelwright {

// Of one run of Bazel. Its internal actions, such as making links, are never cached and count as neither.
struct CacheHits {
    qint64 hits = 0; // in a remote, disk or action cache
    qint64 executed = 0;
    qint64 offset = 0; // of the line in the log
};

// For Bazel's "INFO: 460 processes: 200 disk cache hit, 217 internal, 43 local."
std::optional<CacheHits> parseCacheHits(const QString& line);

// Of the last run of Bazel from `offset` on. Blocks, and throws an Error for a log that cannot be read.
std::optional<CacheHits> lastCacheHits(const QString& logPath, qint64 offset = 0);

QString cacheHitsText(const CacheHits& count);

} // namespace wheelwright
