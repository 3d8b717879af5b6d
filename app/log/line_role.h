#pragma once

#include <QByteArrayView>

namespace wheelwright {

// What a reader makes of one line by itself. Which of them explains a failure is for the diagnosis to say.
enum class LineRole : quint8 {
    Plain,
    Progress,
    Warning,
    Error,
    Loading, // progress that also tells that Bazel has started
    BazelStarts,
    BazelAnalysed,
    BazelSucceeded,
    BazelFailed,
};

struct LineReading {
    LineRole role = LineRole::Plain;
    qsizetype messageAt = 0; // in an error or a warning: what its repeats have in common runs from here
};

// For a line that has been through cleanBytes().
LineReading classifyLine(QByteArrayView line);

} // namespace wheelwright
