#pragma once

#include "record/build_state.h"

namespace wheelwright {

// Follows a journal, which has one JSON object on each line and is only ever appended to.
struct JournalReader {
    QString path;
    qint64 position = 0;
    BuildState state;

    // Applies the lines added since the last call. Throws an Error for a format that is too new.
    void catchUp();
    void apply(const QByteArray& line);
};

} // namespace wheelwright
