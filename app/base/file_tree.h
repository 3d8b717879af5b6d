#pragma once

#include <QString>

#include <functional>
#include <sys/stat.h>

namespace wheelwright {

// Gives `path`, and then all that it holds. Never goes through a link: Bazel's lead into the user's source
// and the system.
void visitTree(const QString& path, const std::function<void(const QString&, const struct stat&)>& visit);

inline qint64 roomTakenBy(const struct stat& status) {
    return qint64{status.st_blocks} * 512;
}

} // namespace wheelwright
