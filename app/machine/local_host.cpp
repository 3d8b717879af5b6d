#include "base/environment.h"
#include "base/files.h"
#include "machine/host.h"
#include "machine/process_tree.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QStorageInfo>

#include <csignal>
#include <unistd.h>

namespace wheelwright {
namespace {

struct Activity {
    qint64 cpuTime = 0;
    bool isAsleep = true; // not even waiting for a processor or for the disk
};

// Of a program together with all that it has started.
Activity activityOf(pid_t program) {
    const ProcessTable table;
    const QList<pid_t> pids = table.descendantsOf(program) + QList{program};
    Activity activity;
    for (const pid_t pid : pids) {
        const ProcessInfo process = table.all().value(pid);
        activity.cpuTime += process.cpuTime;
        activity.isAsleep = activity.isAsleep && process.isAsleep;
    }
    return activity;
}

// On a busy machine a good tool may need many times its usual time. So the clock alone does not end the
// wait: the program must also have done nothing for the last half of `limit`.
bool waitWhileItWorks(QProcess& process, std::chrono::milliseconds limit, const QDeadlineTimer& atTheLatest) {
    std::optional<qint64> cpuTimeBefore;
    while (!process.waitForFinished(static_cast<int>(limit.count() / 2)) && process.processId() > 0) {
        const Activity now = activityOf(static_cast<pid_t>(process.processId()));
        if (atTheLatest.hasExpired() || (now.isAsleep && now.cpuTime == cpuTimeBefore))
            return false;
        cpuTimeBefore = now.cpuTime;
    }
    return true;
}

} // namespace

LocalHost::LocalHost(QString root, const QProcessEnvironment& environment, std::chrono::milliseconds timeout)
    : m_root(std::move(root)), m_environment(toolEnvironment(environment)), m_timeout(timeout) {}

LocalHost LocalHost::forProbe() const {
    LocalHost host = *this;
    host.startNewTimeoutRecord();
    return host;
}

QString LocalHost::variable(const QString& name) const {
    return m_environment.value(name);
}

ProgramOutput LocalHost::execute(const QString& program, const QStringList& arguments, int patience) const {
    QProcess process;
    process.setProcessEnvironment(m_environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setWorkingDirectory("/"); // away from any .bazelversion or Python module
    process.setChildProcessModifier([] { setpgid(0, 0); });
    process.start(m_root + program, arguments);
    if (!process.waitForStarted())
        return {false, process.errorString()};
    if (!waitWhileItWorks(process, m_timeout * patience,
                          QDeadlineTimer(m_timeout * std::max(10, patience)))) {
        kill(-static_cast<pid_t>(process.processId()), SIGKILL);
        process.waitForFinished(1000);
        return {.timedOut = true};
    }
    return {process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
            QString::fromUtf8(process.readAll())};
}

QString LocalHost::read(const QString& path) const {
    QFile file(m_root + path);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.read(8 * mebibyte))
                                                            : QString();
}

QStringList LocalHost::glob(const QStringList& patterns) const {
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

QString LocalHost::canonical(const QString& path) const {
    return QFileInfo(m_root + path).canonicalFilePath().mid(m_root.size());
}

bool LocalHost::isProgram(const QString& path) const {
    const QFileInfo file(m_root + path);
    return file.isFile() && file.isExecutable();
}

QString LocalHost::nearestExisting(const QString& path) const {
    QFileInfo nearest(m_root + path);
    while (!nearest.exists() && !nearest.isRoot())
        nearest.setFile(nearest.absolutePath());
    return nearest.filePath();
}

PathState LocalHost::state(const QString& path) const {
    const QFileInfo file(m_root + path);
    const QFileInfo nearest(nearestExisting(path));
    return {.isFile = file.isFile(),
            .isFolder = file.isDir(),
            .isEmpty = !file.isDir() ||
                       QDir(file.filePath()).isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden),
            .isWritable = nearest.isDir() && nearest.isWritable()};
}

qint64 LocalHost::freeSpace(const QString& path) const {
    return std::max<qint64>(0, QStorageInfo(nearestExisting(path)).bytesAvailable());
}

} // namespace wheelwright
