#include "machine/container_shell.h"

#include "base/error.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace wheelwright {

namespace {

// A null-terminated array of C strings, as posix_spawn() takes it.
class CStrings {
public:
    explicit CStrings(const QStringList& texts) {
        for (const QString& text : texts)
            m_texts << text.toLocal8Bit();
        for (QByteArray& text : m_texts)
            m_pointers << text.data();
        m_pointers << nullptr;
    }

    char* const* data() const { return m_pointers.data(); }

private:
    QByteArrayList m_texts;
    QList<char*> m_pointers;
};

} // namespace

// QProcess is not used, because only the thread that made one may talk to it.
ContainerShell::ContainerShell(const QStringList& command, const QProcessEnvironment& environment) {
    std::array<int, 2> ends{-1, -1};
    socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
    m_socket = ends[0];
    const timeval receiveTimeout{.tv_sec = 120};
    setsockopt(m_socket, SOL_SOCKET, SO_RCVTIMEO, &receiveTimeout, sizeof receiveTimeout);
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_adddup2(&streams, ends[1], stream);
    const CStrings arguments(command);
    posix_spawn(&m_engine, arguments.data()[0], &streams, nullptr, arguments.data(),
                CStrings(environment.toStringList()).data());
    posix_spawn_file_actions_destroy(&streams);
    close(ends[1]);
    if (const ProgramOutput greeting = ask("true"); !greeting.succeeded) {
        end();
        throw Error(greeting.text.trimmed().isEmpty() ? command.first() : greeting.text.trimmed());
    }
}

ContainerShell::~ContainerShell() {
    end();
}

// Bash exits when its input is closed, and the container ends when Bash does.
void ContainerShell::end() const {
    shutdown(m_socket, SHUT_WR);
    for (char rest = 0; recv(m_socket, &rest, 1, 0) > 0;) {
    }
    close(m_socket);
    if (m_engine > 0) {
        kill(m_engine, SIGKILL); // in case it hangs
        waitpid(m_engine, nullptr, 0);
    }
}

ProgramOutput ContainerShell::ask(const QString& script) {
    const std::scoped_lock lock(m_mutex);
    // A command substitution drops any NUL, so that byte can end the answer. The digit before it is 0 for
    // success, 1 for failure, and 2 for a program that `timeout` has killed.
    const QByteArray question =
        "said=$({ " + script.toUtf8() +
        "\n} 2>&1 </dev/null); printf '%s%d\\0' \"$said\" $(($? == 137 ? 2 : $? != 0))\n";
    send(m_socket, question.constData(), question.size(), MSG_NOSIGNAL);
    QByteArray answer;
    for (std::array<char, 16384> chunk{}; !answer.endsWith('\0');) {
        const ssize_t received = recv(m_socket, chunk.data(), chunk.size(), 0);
        if (received <= 0) {
            const bool timedOut = received < 0 && errno == EAGAIN;
            shutdown(m_socket, SHUT_RDWR); // a late answer would be taken for the next question's
            return {false, QString::fromUtf8(answer), timedOut};
        }
        answer.append(chunk.data(), received);
    }
    return {answer.chopped(1).endsWith('0'), QString::fromUtf8(answer.chopped(2)),
            answer.chopped(1).endsWith('2')};
}

} // namespace wheelwright
