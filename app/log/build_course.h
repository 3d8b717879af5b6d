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

// Gives each line from `offset` on, numbered from the start of the file. A terminal would overwrite what
// precedes a carriage return, but that may be the error itself, so each redraw is given too, with the number
// of its line. `progress` is told the share read, and may throw to cancel. Throws as LogReader does.
void readEveryRedraw(const QString& path, qint64 offset, const std::function<void(const NumberedLine&)>& see,
                     const std::function<void(double share)>& progress = {});

// Follows a log line by line, to tell how its last attempt ended and with which error.
class BuildCourse {
public:
    // True when the build has got past all that came before this line.
    bool follow(LineKind kind, const NumberedLine& line);

    Outcome ending() const { return m_ending; }

    qint64 compilerErrors() const { return m_compilerErrors; }

    // A tool's own message comes before Bazel's report that the tool failed.
    std::optional<LogLine> firstError() const;
    // The same for a build that is known to have failed, where a line that is only suspect counts too.
    std::optional<LogLine> likeliestError() const;

private:
    bool getsPast(LineKind kind) const;
    std::optional<LogLine> chosenWith(const std::optional<LogLine>& toolMessage) const;

    Outcome m_ending = Outcome::Unknown;
    std::optional<LogLine> m_report;
    std::optional<LogLine> m_toolError;
    std::optional<LogLine> m_suspect;
    std::optional<LogLine> m_verdict;
    bool m_reportIsOfTool = false;
    qint64 m_compilerErrors = 0;
};

} // namespace wheelwright
