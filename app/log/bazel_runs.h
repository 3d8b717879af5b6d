#pragma once

#include "log/line_role.h"

#include <QList>

#include <optional>

namespace wheelwright {

// One Bazel command, as detected from its output. It gives the outline of a log that has no journal.
struct BazelRun {
    qint64 firstLine = 0;
    std::optional<qint64> analysedAt;
    std::optional<bool> succeeded;
};

// Call this with the lines in order. The last line may be repeated.
void noteInRuns(QList<BazelRun>& runs, qint64 line, LineRole role);

} // namespace wheelwright
