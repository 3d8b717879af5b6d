#pragma once

#include <QString>

#include <optional>

namespace wheelwright {

// The counts for one run of Bazel. Its internal actions, such as creating links, are never cached and are not
// counted.
struct CacheHits {
    qint64 hits = 0; // in a remote, disk or action cache
    qint64 executed = 0;
    qint64 offset = 0; // of the line in the log
};

// Parses Bazel's "INFO: 460 processes: 200 disk cache hit, 217 internal, 43 local."
std::optional<CacheHits> parseCacheHits(const QString& line);

// Returns the counts of the last Bazel run after `offset`. Blocks, and throws an Error if the log cannot be
// read.
std::optional<CacheHits> lastCacheHits(const QString& logPath, qint64 offset = 0);

QString cacheHitsText(const CacheHits& count);

} // namespace wheelwright
