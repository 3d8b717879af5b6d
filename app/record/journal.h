#pragma once

#include "record/append_file.h"
#include "record/build_state.h"

namespace wheelwright {

// Follows a journal: one JSON object a line, only ever appended to.
struct JournalReader {
    QString path;
    qint64 position = 0;
    BuildState state;

    // Applies the lines added since the last call. Throws an Error for a format that is too new.
    void catchUp();
    void apply(const QByteArray& line);
};

class Journal {
public:
    explicit Journal(const QString& path);

    // A journal that cannot be written, on a full disk for one, is reported by throwIfUnwritable().
    void record(const QString& kind, QJsonObject event = {});

    void throwIfUnwritable() const { m_file.throwIfUnwritable(); }

    const BuildState& state() const { return m_state; }

private:
    AppendFile m_file;
    BuildState m_state;
};

} // namespace wheelwright
