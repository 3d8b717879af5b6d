#pragma once

#include "report/scrubber.h"

#include <functional>

namespace wheelwright {

// Sorted, each [from, to), in the uncompressed log. None stands for the whole log.
using LogRanges = QList<std::pair<qint64, qint64>>;

// Is told the share done, from 0 to 1. It cancels the work by throwing.
using ExportProgress = std::function<void(double share)>;

// A line, unless a carriage return redraws it or it is too long to hold in memory.
struct LogPiece {
    enum class Ending { Line, Redraw, None };

    QString text;
    qint64 line = 0;   // from 1
    qint64 offset = 0; // these two in the log as it was
    qint64 end = 0;
    Ending ending = Ending::Line;
    bool begins = true;   // it does not go on from the piece before
    bool isChosen = true; // a range touches its line
    bool isChanged = false;

    // What a terminal has drawn over is left out, unless it is an error.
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
