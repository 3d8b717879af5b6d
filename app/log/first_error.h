#pragma once

#include <QString>

#include <optional>

namespace wheelwright {

struct LogLine {
    QString text;
    qint64 offset = 0;
};

// The line from `offset` on that best says what went wrong: the tool's own complaint rather than
// Bazel's report that the tool failed. Failing any, the last line.
std::optional<LogLine> firstError(const QString& logPath, qint64 offset);

} // namespace wheelwright
