#pragma once

#include "log/lines.h"
#include "record/append_file.h"

namespace wheelwright {

inline const QString loggedPrompt = QStringLiteral("build$ ");

// Writes what the tools print to the log, and to this process's own output. Secrets are hidden, and
// the JSON in which our own scripts report goes to `onLine` alone.
class BuildLog {
public:
    BuildLog(const QString& path, QByteArrayList secrets, LineSplitter::Handler onLine);

    void write(const QByteArray& chunk);
    // Its folder and variables come first, on a line of their own, unless they are those of the last command.
    void writeCommand(const QString& surroundings, const QString& command);
    void endLine(); // when a tool has ended, so that the next one starts on a line of its own

    void throwIfUnwritable() const { m_file.throwIfUnwritable(); }

    qint64 size() const { return m_file.size(); }

private:
    void filterRecords(const QByteArray& bytes);
    void store(const QByteArray& bytes);

    AppendFile m_file;
    QByteArrayList m_secrets;
    QByteArray m_held;   // could be the beginning of a secret
    QByteArray m_record; // could be the beginning of a line of our own JSON
    LineSplitter m_lines;
    QString m_surroundings;
    bool m_midLine = false;
};

} // namespace wheelwright
