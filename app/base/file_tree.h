#pragma once

#include <QString>

#include <functional>
#include <sys/stat.h>

namespace wheelwright {

// Visits `path` and everything below it. Symbolic links are not followed, because Bazel's links point into
// the user's source and the system.
void visitTree(const QString& path, const std::function<void(const QString&, const struct stat&)>& visit);

// Like removeFolder(), for a tree in which Bazel has made folders read-only.
void removeReadOnlyTree(const QString& path);

inline qint64 diskUsageOf(const struct stat& status) {
    return qint64{status.st_blocks} * 512;
}

} // namespace wheelwright
