#include "machine/process_tree.h"

#include "machine/host.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QSet>
#include <QThread>

#include <csignal>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace wheelwright {
namespace {

using namespace std::chrono_literals;

QByteArray procFile(pid_t pid, const QString& name) {
    QFile file(QString("/proc/%1/%2").arg(pid).arg(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

// Returns nothing for a process that has ended.
std::optional<ProcessInfo> inspect(pid_t pid) {
    // The fields of proc(5), counted from the one after the name, which may itself hold spaces.
    enum Field {
        State,
        Parent,
        Session = 3,
        UserTime = 11,
        SystemTime,
        ChildrenUserTime,
        ChildrenSystemTime,
        Threads = 17,
        ResidentPages = 21
    };

    const QByteArray stat = procFile(pid, "stat");
    const auto nameEnd = stat.lastIndexOf(')');
    const QByteArrayList fields = stat.mid(nameEnd + 2).split(' ');
    if (fields.size() <= ResidentPages || (fields[State] == "Z" && fields[Threads].toInt() <= 1))
        return std::nullopt;
    qint64 ticks = 0;
    for (const Field field : {UserTime, SystemTime, ChildrenUserTime, ChildrenSystemTime})
        ticks += fields[field].toLongLong();
    return ProcessInfo{pid,
                       fields[Parent].toInt(),
                       QString::fromUtf8(stat.left(nameEnd).mid(stat.indexOf('(') + 1)),
                       fields[ResidentPages].toLongLong() * sysconf(_SC_PAGESIZE),
                       ticks * 1000 / sysconf(_SC_CLK_TCK),
                       fields[State] == "S",
                       fields[Session].toInt()};
}

// The process's id in our namespace, and then in each container that it is in.
QStringList numbersOf(pid_t pid) {
    return capture(procFile(pid, "status"), "^NSpid:(.*)$").split('\t');
}

void endAll(const std::function<QList<pid_t>()>& remaining) {
    for (const int signal : {SIGTERM, SIGKILL}) {
        QList<pid_t> told;
        for (const QDeadlineTimer deadline(5s); !deadline.hasExpired(); QThread::msleep(50)) {
            const QList<pid_t> pids = remaining();
            if (pids.isEmpty())
                return;
            for (const pid_t pid : pids) {
                if (told.contains(pid))
                    continue;
                kill(pid, signal);
                kill(pid, SIGCONT); // it may be paused
            }
            told = pids;
        }
    }
}

} // namespace

void adoptOrphans() {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

bool isAlive(pid_t pid) {
    return inspect(pid).has_value();
}

QStringList argumentsOf(pid_t pid) {
    return QFile::decodeName(procFile(pid, "cmdline")).split(QChar::Null, Qt::SkipEmptyParts);
}

bool isInContainer(pid_t pid) {
    return numbersOf(pid).size() > numbersOf(getpid()).size();
}

ProcessTable::ProcessTable() {
    for (const QString& name : QDir("/proc").entryList(QDir::Dirs, QDir::Unsorted)) {
        if (const auto process = name.toInt() > 0 ? inspect(name.toInt()) : std::nullopt) {
            m_all[process->pid] = *process;
            m_children.insert(process->parent, process->pid);
        }
    }
}

QList<pid_t> ProcessTable::descendantsOf(pid_t root) const {
    QList<pid_t> found = m_children.values(root);
    for (qsizetype i = 0; i < found.size(); ++i)
        found += m_children.values(found[i]);
    return found;
}

void endDescendants() {
    endAll([] { return ProcessTable().descendantsOf(getpid()); });
    while (waitpid(-1, nullptr, WNOHANG) > 0) {
    }
}

pid_t bazelServerOf(const QString& outputBase, const ProcessTable& table) {
    const QString noted = LocalHost().read(outputBase + "/server/server.pid.txt").trimmed();
    // Another process may have that id by now, so its arguments must name our folder. A container sees the
    // links to that folder as folders.
    const auto isOurs = [&](pid_t pid) {
        const QStringList arguments = argumentsOf(pid);
        return arguments.contains("--output_base=" + QFileInfo(outputBase).canonicalFilePath()) ||
               arguments.contains("--output_base=" + outputBase);
    };
    if (isOurs(noted.toInt()) && !isInContainer(noted.toInt()))
        return noted.toInt();
    for (const ProcessInfo& process : table.all()) {
        const bool mayBeServer = process.name == "java" || process.name.startsWith("bazel");
        if (mayBeServer && isOurs(process.pid) && numbersOf(process.pid).last() == noted)
            return process.pid;
    }
    return 0;
}

void endLeftoverServer(const QString& outputBase, const QList<pid_t>& sessions) {
    QSet<pid_t> tree;
    if (const pid_t server = bazelServerOf(outputBase); server > 0)
        tree << server;
    // Looked up anew each time, since they may start more while they are being ended.
    endAll([&] {
        const ProcessTable table;
        tree.removeIf([&](pid_t pid) { return !table.all().contains(pid); });
        for (const ProcessInfo& process : table.all()) {
            if (sessions.contains(process.session))
                tree << process.pid;
        }
        for (const pid_t root : tree.values()) {
            for (const pid_t pid : table.descendantsOf(root))
                tree << pid;
        }
        return tree.values();
    });
}

} // namespace wheelwright
