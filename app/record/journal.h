#pragma once

#include "record/append_file.h"
#include "record/events.h"
#include "record/journal_reader.h"

namespace wheelwright {

// Appends events to a build's journal, and keeps the state that they add up to.
class Journal {
public:
    explicit Journal(const QString& path);

    // A failure to write, for example on a full disk, is reported by throwIfUnwritable().
    void record(const events::Any& event);

    void throwIfUnwritable() const { m_file.throwIfUnwritable(); }

    const BuildState& state() const { return m_state; }

private:
    AppendFile m_file;
    BuildState m_state;
};

} // namespace wheelwright
