#pragma once

#include "log/line_role.h"

#include <QList>

#include <optional>

namespace wheelwright {

// One Bazel command, as far as its own lines tell: the outline of a log that has no journal.
struct BazelRun {
    qint64 firstLine = 0;
    std::optional<qint64> analysedAt;
    std::optional<bool> succeeded;
};

// Lines come in order; the last may come again.
void noteInRuns(QList<BazelRun>& runs, qint64 line, LineRole role);

} // namespace wheelwright
