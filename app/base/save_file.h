#pragma once

#include <QSaveFile>

namespace wheelwright {

// QSaveFile::commit() overlooks a failure to write the last of its buffer. On a full disk it would put an
// empty file in place of the good one.
inline bool flushAndCommit(QSaveFile& file) {
    return file.flush() && file.commit();
}

} // namespace wheelwright
