#include "audit/scripts.h"

#include "base/environment.h"
#include "base/error.h"
#include "base/files.h"
#include "base/locations.h"

#include <QDir>

#include <csignal>
#include <cstring>
#include <sys/prctl.h>

namespace wheelwright {
namespace {

QString scratchPattern() {
    makeFolder(cacheFolder());
    return cacheFolder() + "/trial-XXXXXX";
}

} // namespace

void writeWheelScripts(const QString& folder) {
    makeFolder(folder);
    const QStringList patterns{"audit_*.py",    "example_*",   "library_example.py",
                               "lite_model.py", "verify_*.py", "*workloads.py"};
    for (const QString& name : QDir(":/resources/scripts").entryList(patterns))
        writeFile(folder + '/' + name, readFile(":/resources/scripts/" + name, mebibyte));
}

ScriptFolder::ScriptFolder() : m_folder(scratchPattern()) {
    if (!m_folder.isValid())
        throw Error(Message::tr("Cannot write %1: %2").arg(cacheFolder(), m_folder.errorString()));
    writeWheelScripts(path());
}

ScriptRun::ScriptRun(const QStringList& command, const QString& folder, const WorkProgress& progress,
                     const QMap<QString, QString>& variables)
    : m_progress(progress) {
    QProcessEnvironment environment = toolEnvironment();
    for (const auto& [name, value] : variables.asKeyValueRange())
        environment.insert(name, value);
    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory(folder);
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
    m_process.start(command.first(), command.mid(1));
    if (!m_process.waitForStarted(-1))
        throw Error(Message::tr("Cannot start %1: %2").arg(command.first(), m_process.errorString()));
}

ScriptRun::~ScriptRun() {
    if (m_process.state() == QProcess::NotRunning)
        return;
    m_process.closeWriteChannel();
    m_process.terminate(); // so that it can end its own child, and tidy up
    if (!m_process.waitForFinished(10'000)) {
        m_process.kill();
        m_process.waitForFinished();
    }
}

void ScriptRun::send(const QString& line) {
    m_process.write(line.toUtf8() + '\n');
}

std::optional<QString> ScriptRun::nextLine() {
    m_progress.checkpoint();
    while (!m_process.canReadLine() && m_process.state() != QProcess::NotRunning) {
        m_progress.checkpoint();
        m_process.waitForReadyRead(100);
    }
    if (m_process.bytesAvailable() == 0)
        return std::nullopt;
    QString line = QString::fromUtf8(m_process.readLine()).trimmed();
    if (!line.isEmpty())
        m_lastLine = line.left(600);
    return line;
}

QStringList ScriptRun::allLines() {
    m_process.closeWriteChannel();
    QStringList lines;
    while (const auto line = nextLine())
        lines << *line;
    return lines;
}

std::optional<QString> ScriptRun::complaint() const {
    if (m_process.exitStatus() == QProcess::CrashExit)
        return QString::fromLocal8Bit(strsignal(m_process.exitCode()));
    return m_process.exitCode() == 0 ? std::nullopt : std::optional(m_lastLine);
}

} // namespace wheelwright
