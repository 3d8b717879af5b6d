#include "machine/container_shell.h"

#include "base/error.h"

#include <QProcess>

#include <array>
#include <sys/socket.h>
#include <unistd.h>

namespace wheelwright {

ContainerShell::ContainerShell(const QStringList& command, const QProcessEnvironment& environment) {
    // A socket and a detached process, since a QProcess serves only the thread that made it.
    std::array<int, 2> ends{-1, -1};
    socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
    m_socket = ends[0];
    const timeval patience{.tv_sec = 120};
    setsockopt(m_socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    QProcess engine;
    engine.setProgram(command.first());
    engine.setArguments(command.mid(1));
    engine.setProcessEnvironment(environment);
    engine.setChildProcessModifier([&] {
        for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
            dup2(ends[1], stream);
    });
    engine.startDetached();
    close(ends[1]);
    if (const ProgramOutput greeting = ask("true"); !greeting.succeeded) {
        close(m_socket);
        throw Error(greeting.text.trimmed().isEmpty() ? command.first() : greeting.text.trimmed());
    }
}

// Bash ends with its input, and the container with Bash. Its last act is to close the socket.
ContainerShell::~ContainerShell() {
    shutdown(m_socket, SHUT_WR);
    for (char rest = 0; recv(m_socket, &rest, 1, 0) > 0;) {
    }
    close(m_socket);
}

ProgramOutput ContainerShell::ask(const QString& script) {
    const std::scoped_lock lock(m_mutex);
    // A command substitution drops any NUL, so that byte can end the answer.
    const QByteArray question =
        "said=$({ " + script.toUtf8() + "\n} 2>&1 </dev/null); printf '%s%d\\0' \"$said\" $(($? != 0))\n";
    send(m_socket, question.constData(), question.size(), MSG_NOSIGNAL);
    QByteArray answer;
    for (std::array<char, 16384> chunk{}; !answer.endsWith('\0');) {
        const ssize_t received = recv(m_socket, chunk.data(), chunk.size(), 0);
        if (received <= 0) {
            shutdown(m_socket, SHUT_RDWR); // a late answer would be taken for the next question's
            return {false, QString::fromUtf8(answer)};
        }
        answer.append(chunk.data(), received);
    }
    return {answer.chopped(1).endsWith('0'), QString::fromUtf8(answer.chopped(2))};
}

} // namespace wheelwright
