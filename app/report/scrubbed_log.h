#pragma once

#include "report/scrubber.h"

#include <functional>

namespace wheelwright {

// Sorted byte ranges [from, to) in the uncompressed log. An empty list means the whole log.
using LogRanges = QList<std::pair<qint64, qint64>>;

// Receives the fraction done, from 0 to 1, and may throw to cancel.
using ExportProgress = std::function<void(double share)>;

// Usually a whole line. A line that is redrawn, or too long to hold in memory, is split into several pieces.
struct LogPiece {
    enum class Ending { Line, Redraw, None };

    QString text;
    qint64 line = 0;   // from 1
    qint64 offset = 0; // `offset` and `end` refer to the original log
    qint64 end = 0;
    Ending ending = Ending::Line;
    bool begins = true;   // false if it continues the previous piece
    bool isChosen = true; // a range touches its line
    bool isChanged = false;

    // Text that a terminal would have overwritten is left out, unless it is an error.
    bool isShown() const;
};

struct ScrubbedLog {
    QString path;
    LogRanges ranges;
    Scrubber scrubber;

    using Handler = std::function<void(const LogPiece&)>;
    void readAll(const ExportProgress& progress, const Handler& handler) const;
    void readChosen(const ExportProgress& progress, const Handler& handler) const;
};

bool isErrorLine(const QString& text);

} // namespace wheelwright
