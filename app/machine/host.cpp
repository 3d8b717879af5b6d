#include "machine/host.h"

#include "base/files.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStorageInfo>

#include <csignal>
#include <unistd.h>

namespace wheelwright {

Host::Host(QString root, const QProcessEnvironment& environment, std::chrono::milliseconds timeout)
    : m_root(std::move(root)), m_environment(environment), m_timeout(timeout) {
    m_environment.insert("LC_ALL", "C.UTF-8");
    // Builds run without these, so what they would add must not count as installed.
    m_environment.remove("PYTHONPATH");
    m_environment.remove("PYTHONHOME");
    for (const QString& password : m_environment.keys().filter("TF_WHEELWRIGHT_"))
        m_environment.remove(password);
}

QStringList Host::timedOut() const {
    const std::scoped_lock lock(m_hung->mutex);
    return m_hung->programs;
}

QStringList Host::searchPath() const {
    QStringList folders = variable("PATH").split(':');
    folders.removeIf([](const QString& folder) { return !folder.startsWith('/'); });
    folders.removeDuplicates();
    return folders;
}

QString Host::findProgram(const QString& name) const {
    for (const QString& folder : searchPath()) {
        if (isProgram(folder + '/' + name))
            return QDir::cleanPath(folder + '/' + name);
    }
    return {};
}

ProgramOutput Host::run(const QString& program, const QStringList& arguments, int patience) const {
    if (!isProgram(program))
        return {};
    QProcess process;
    process.setProcessEnvironment(m_environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setWorkingDirectory("/"); // away from any .bazelversion or Python module
    process.setChildProcessModifier([] { setpgid(0, 0); });
    process.start(m_root + program, arguments);
    if (!process.waitForStarted())
        return {false, process.errorString()};
    if (!process.waitForFinished(static_cast<int>(m_timeout.count()) * patience) && process.processId() > 0) {
        kill(-static_cast<pid_t>(process.processId()), SIGKILL);
        process.waitForFinished(1000);
        const std::scoped_lock lock(m_hung->mutex);
        m_hung->programs << program;
        return {};
    }
    return {process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
            QString::fromUtf8(process.readAll())};
}

QString Host::read(const QString& path) const {
    QFile file(m_root + path);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.read(8 * mebibyte))
                                                            : QString();
}

QStringList Host::glob(const QStringList& patterns) const {
    QStringList found;
    for (const QString& pattern : patterns) {
        QStringList matches{""};
        for (const QString& part : pattern.split('/', Qt::SkipEmptyParts)) {
            QStringList deeper;
            for (const QString& folder : std::as_const(matches)) {
                const QDir dir(m_root + folder + '/');
                if (part.contains('*')) {
                    for (const QString& name : dir.entryList({part}, QDir::AllEntries | QDir::NoDotAndDotDot))
                        deeper << folder + '/' + name;
                } else if (dir.exists(part)) {
                    deeper << folder + '/' + part;
                }
            }
            matches = deeper;
        }
        found += matches;
    }
    found.removeAll("");
    return found;
}

QString Host::canonical(const QString& path) const {
    return QFileInfo(m_root + path).canonicalFilePath().mid(m_root.size());
}

bool Host::isProgram(const QString& path) const {
    const QFileInfo file(m_root + path);
    return file.isFile() && file.isExecutable();
}

QString Host::nearestExisting(const QString& path) const {
    QFileInfo nearest(m_root + path);
    while (!nearest.exists() && !nearest.isRoot())
        nearest.setFile(nearest.absolutePath());
    return nearest.filePath();
}

PathState Host::state(const QString& path) const {
    const QFileInfo file(m_root + path);
    const QFileInfo nearest(nearestExisting(path));
    return {.isFile = file.isFile(),
            .isFolder = file.isDir(),
            .isEmpty = !file.isDir() ||
                       QDir(file.filePath()).isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden),
            .isWritable = nearest.isDir() && nearest.isWritable()};
}

qint64 Host::freeSpace(const QString& path) const {
    return std::max<qint64>(0, QStorageInfo(nearestExisting(path)).bytesAvailable());
}

QStringList distinct(const QStringList& paths, const std::function<QString(const QString&)>& identity) {
    QStringList identities;
    QStringList firsts;
    for (const QString& path : paths) {
        if (const QString one = identity(path); !identities.contains(one)) {
            identities << one;
            firsts << path;
        }
    }
    return firsts;
}

QString capture(const QString& text, const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption).match(text).captured(1).trimmed();
}

} // namespace wheelwright
