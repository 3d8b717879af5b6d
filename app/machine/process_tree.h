#pragma once

#include <QHash>
#include <QList>
#include <QString>

#include <sys/types.h>

namespace wheelwright {

// From here on, a descendant that loses its parent becomes this process's child. So Bazel's detached
// server and its compilers stay in our tree, and the tree holds nobody else's.
void adoptOrphans();

bool isAlive(pid_t pid);
QStringList argumentsOf(pid_t pid);
bool isInContainer(pid_t pid); // in a PID namespace below ours

struct ProcessInfo {
    pid_t pid = 0;
    pid_t parent = 0;
    QString name;
    qint64 size = 0;    // resident, in bytes
    qint64 cpuTime = 0; // in milliseconds
    bool isAsleep = false;
    pid_t session = 0;
};

// The processes that are alive at one moment.
class ProcessTable {
public:
    ProcessTable();

    const QHash<pid_t, ProcessInfo>& all() const { return m_all; }

    QList<pid_t> descendantsOf(pid_t root) const; // at any depth

private:
    QHash<pid_t, ProcessInfo> m_all;
    QMultiHash<pid_t, pid_t> m_children;
};

// The live server of this output folder, or zero.
pid_t bazelServerOf(const QString& outputBase, const ProcessTable& table = {});

// Sends SIGTERM, waits a few seconds, and sends SIGKILL. No QProcess may be running, because this also
// collects the exit status of every child.
void endDescendants();

// Ends the Bazel server, and its compilers, that a killed runner left on this build's output folder.
// It also ends the processes of the given sessions.
void endLeftoverServer(const QString& outputBase, const QList<pid_t>& sessions = {});

} // namespace wheelwright
