#include "engine/process_tree.h"

#include "machine/host.h"

#include <QDeadlineTimer>
#include <QDir>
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

// Nothing for one that has ended.
std::optional<pid_t> parentOf(pid_t pid) {
    const QByteArray stat = procFile(pid, "stat");
    const QByteArrayList fields = stat.mid(stat.lastIndexOf(')') + 2).split(' ');
    constexpr int threadCount = 17;
    const bool ended = stat.isEmpty() || (fields.value(0) == "Z" && fields.value(threadCount).toInt() <= 1);
    return ended ? std::nullopt : std::optional(fields.value(1).toInt());
}

void endAll(const std::function<QList<pid_t>()>& remaining) {
    for (const int signal : {SIGTERM, SIGKILL}) {
        QList<pid_t> told;
        for (const QDeadlineTimer deadline(5s); !deadline.hasExpired(); QThread::msleep(50)) {
            const QList<pid_t> pids = remaining();
            if (pids.isEmpty())
                return;
            for (const pid_t pid : pids) {
                if (!told.contains(pid))
                    kill(pid, signal);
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
    return parentOf(pid).has_value();
}

QList<pid_t> descendantsOf(pid_t root) {
    QMultiHash<pid_t, pid_t> children;
    for (const QString& name : QDir("/proc").entryList(QDir::Dirs, QDir::Unsorted)) {
        if (const pid_t pid = name.toInt(); pid > 0)
            children.insert(parentOf(pid).value_or(0), pid);
    }
    QList<pid_t> found = children.values(root);
    for (qsizetype i = 0; i < found.size(); ++i)
        found += children.values(found[i]);
    return found;
}

void endDescendants() {
    endAll([] { return descendantsOf(getpid()); });
    while (waitpid(-1, nullptr, WNOHANG) > 0) {
    }
}

void endLeftoverServer(const QString& outputBase) {
    const pid_t server = Host().read(outputBase + "/server/server.pid.txt").toInt();
    // The number may be anybody's by now, so its arguments must name our folder.
    const QByteArray ours = "--output_base=" + QFile::encodeName(QFileInfo(outputBase).canonicalFilePath());
    if (server <= 0 || !procFile(server, "cmdline").split('\0').contains(ours))
        return;
    QList<pid_t> tree = descendantsOf(server) << server;
    endAll([&] {
        tree.removeIf([](pid_t pid) { return !isAlive(pid); });
        return tree;
    });
}

} // namespace wheelwright
