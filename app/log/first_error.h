#pragma once

#include <QString>

#include <optional>

namespace wheelwright {

struct LogLine {
    QString text;
    qint64 offset = 0;
};

// Returns the line from `offset` on that best explains the failure. A tool's own message is preferred to
// Bazel's report that the tool failed. If no line is an error, returns the last line.
std::optional<LogLine> firstError(const QString& logPath, qint64 offset);

} // namespace wheelwright
