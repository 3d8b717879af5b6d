#pragma once

#include "engine/append_file.h"
#include "log/lines.h"

namespace wheelwright {

// Writes what the tools print to the log, and to this process's own output. Only secrets are changed.
class BuildLog {
public:
    BuildLog(const QString& path, QByteArrayList secrets, LineSplitter::Handler onLine);

    void write(const QByteArray& chunk);
    void endLine(); // when a tool has ended, so that the next one starts on a line of its own

    void throwIfUnwritable() const { m_file.throwIfUnwritable(); }

    qint64 size() const { return m_file.size(); }

private:
    void store(const QByteArray& bytes);

    AppendFile m_file;
    QByteArrayList m_secrets;
    QByteArray m_held; // could be the beginning of a secret
    LineSplitter m_lines;
    bool m_midLine = false;
};

// For people at a terminal; never part of the log. A reader that has gone away is no error.
void printOut(const QByteArray& bytes);

} // namespace wheelwright
