#pragma once

#include "log/line_set.h"
#include "log/line_starts.h"
#include "log/log_store.h"

#include <limits>

namespace wheelwright {

struct TextPosition {
    static constexpr qsizetype lineEnd = std::numeric_limits<qsizetype>::max();

    qint64 line = -1;
    qsizetype column = 0;

    auto operator<=>(const TextPosition&) const = default;
};

// Part of a log: those of `lines` that lie between two positions. It owns all it needs, so any thread may
// read it.
struct LogExcerpt {
    std::shared_ptr<const LogStore> store;
    LineStarts starts;
    LineSet lines;
    TextPosition from;
    TextPosition to;

    QList<ByteSpan> spans() const; // of whole lines
    // As on screen, but with no line cut. Throws an Error for more than a clipboard should hold.
    QString text() const;
};

} // namespace wheelwright
