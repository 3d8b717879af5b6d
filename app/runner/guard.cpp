#include "runner/guard.h"

#include "base/error.h"
#include "machine/process_tree.h"
#include "record/build_folder.h"

#include <QProcess>

#include <array>
#include <fcntl.h>
#include <iostream>
#include <tuple>
#include <unistd.h>

namespace wheelwright {
namespace {

// The pipe carries lines: the build folder, then "+PID" and "-PID" for sessions, and at last this.
constexpr auto farewell = "done";

int guardPipe = -1;

void tell(const QByteArray& message) {
    const QByteArray line = message + '\n';
    if (guardPipe >= 0)
        std::ignore = write(guardPipe, line.constData(), line.size());
}

} // namespace

Guard::Guard(const Folders& folders) {
    // The program's path is not used, because an upgrade may have put another version there.
    const QString program = "/proc/self/exe";
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        throw Error(Message::tr("Cannot start %1: %2").arg(program, qt_error_string()));
    QProcess guard;
    guard.setProgram(program);
    guard.setArguments({guardOption});
    guard.setWorkingDirectory("/");
    guard.setStandardInputFile("/proc/self/fd/" + QString::number(ends[0]));
    guard.setStandardOutputFile(QProcess::nullDevice());
    guard.setStandardErrorFile(QProcess::nullDevice());
    const bool hasStarted = guard.startDetached();
    close(ends[0]);
    if (!hasStarted) {
        close(ends[1]);
        throw Error(Message::tr("Cannot start %1: %2").arg(program, guard.errorString()));
    }
    guardPipe = ends[1];
    tell(folders.build.toUtf8().toPercentEncoding());
}

// The runner has ended its tools itself by now, and the next server in that folder may be another runner's.
Guard::~Guard() {
    tell(farewell);
    close(std::exchange(guardPipe, -1));
}

GuardedSession::GuardedSession(pid_t leader) : m_leader(leader) {
    tell('+' + QByteArray::number(m_leader));
}

// From now on, another process may get the same id.
GuardedSession::~GuardedSession() {
    tell('-' + QByteArray::number(m_leader));
}

void standGuard() {
    std::string line;
    if (!std::getline(std::cin, line))
        return;
    const Folders folders{
        QString::fromUtf8(QByteArray::fromPercentEncoding(QByteArray::fromStdString(line)))};
    QList<pid_t> sessions;
    while (std::getline(std::cin, line)) {
        if (line == farewell)
            return;
        if (const pid_t leader = QByteArray::fromStdString(line).toInt(); leader > 0)
            sessions << leader;
        else
            sessions.removeAll(-leader);
    }
    endLeftoverServer(folders.bazelOutput(), sessions);
    // Bazel may have been starting its server just then. A new runner sees to that itself.
    if (!BuildLock::isHeld(folders))
        endLeftoverServer(folders.bazelOutput());
}

} // namespace wheelwright
