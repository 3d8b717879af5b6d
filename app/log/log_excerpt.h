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

// The members of `lines` between two positions. It owns its data, so any thread may read it.
struct LogExcerpt {
    std::shared_ptr<const LogStore> store;
    LineStarts starts;
    LineSet lines;
    TextPosition from;
    TextPosition to;

    QList<ByteSpan> spans() const; // of whole lines
    // The text as it is shown, but with long lines whole. Throws an Error if it is too large for the
    // clipboard.
    QString text() const;
};

} // namespace wheelwright
