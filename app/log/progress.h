#pragma once

#include <QString>

#include <optional>

namespace wheelwright {

// Bazel's total grows as it learns of more work, so this is a count and not a share of the time.
struct ActionCount {
    qint64 done = 0;
    qint64 total = 0;
    QString activity;
};

std::optional<ActionCount> parseProgress(const QString& line);

} // namespace wheelwright
