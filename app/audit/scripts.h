#pragma once

#include "audit/progress.h"

#include <QProcess>
#include <QTemporaryDir>

// The Python scripts that try a wheel, and how they are run outside a build.
namespace wheelwright {

// They import each other, so all are written.
void writeWheelScripts(const QString& folder);

// Holds the scripts for as long as it lives. In the cache, since a wheel is unpacked beside them and
// /tmp is often small or forbids running code.
class ScriptFolder {
public:
    ScriptFolder();

    QString path() const { return m_folder.path(); }

private:
    QTemporaryDir m_folder;
};

// Its calls block, so they belong on a worker thread. They throw Cancelled on request.
class ScriptRun {
public:
    // Throws an Error if it cannot start.
    ScriptRun(const QStringList& command, const QString& folder, const WorkProgress& progress,
              const QMap<QString, QString>& variables = {});
    ScriptRun(const ScriptRun&) = delete;
    ScriptRun& operator=(const ScriptRun&) = delete;
    ~ScriptRun();

    void send(const QString& line);
    std::optional<QString> nextLine(); // nothing once it has ended
    QStringList allLines();

    // Returns nothing if the run has ended well, and otherwise its last line or its signal.
    std::optional<QString> complaint() const;

private:
    const WorkProgress& m_progress;
    QProcess m_process;
    QString m_lastLine;
};

} // namespace wheelwright
