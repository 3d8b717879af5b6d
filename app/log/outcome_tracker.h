#pragma once

#include "log/first_error.h"
#include "log/line_role.h"

#include <functional>

namespace wheelwright {

enum class Outcome { Succeeded, Failed, Interrupted, Unknown };

struct NumberedLine {
    QByteArrayView raw;
    qint64 number = 0;
    qint64 offset = 0;
};

// Calls `see` for each line from `offset` on, numbered from the start of the file. A terminal would overwrite
// the text before a carriage return, but that text may be the error, so each redraw is passed too, with its
// line's number. `progress` receives the fraction read, and may throw to cancel. Throws as LogReader does.
void readEveryRedraw(const QString& path, qint64 offset, const std::function<void(const NumberedLine&)>& see,
                     const std::function<void(double share)>& progress = {});

// Follows a log line by line, to tell how its last attempt ended and with which error.
class OutcomeTracker {
public:
    // Returns true if this line shows that the build continued, so earlier errors no longer count.
    bool follow(LineKind kind, const NumberedLine& line);

    Outcome ending() const { return m_ending; }

    qint64 compilerErrors() const { return m_compilerErrors; }

    // Prefers a tool's own message to Bazel's report that the tool failed.
    std::optional<LogLine> firstError() const;
    // For a build that is known to have failed: also considers lines that are only possibly errors.
    std::optional<LogLine> likeliestError() const;

private:
    bool clearsEarlierErrors(LineKind kind) const;
    std::optional<LogLine> preferredError(const std::optional<LogLine>& toolMessage) const;

    Outcome m_ending = Outcome::Unknown;
    std::optional<LogLine> m_report;
    std::optional<LogLine> m_toolError;
    std::optional<LogLine> m_possibleError;
    std::optional<LogLine> m_verdict;
    bool m_reportIsOfTool = false;
    qint64 m_compilerErrors = 0;
};

} // namespace wheelwright
