#pragma once

#include "machine/host.h"

#include <mutex>

namespace wheelwright {

// One Bash process in a container, which runs all of a survey's commands. Starting a container for each
// command would take minutes.
class ContainerShell {
public:
    // `command` starts Bash in the container. Throws an Error with the engine's error message.
    ContainerShell(const QStringList& command, const QProcessEnvironment& environment);
    ContainerShell(const ContainerShell&) = delete;
    ContainerShell& operator=(const ContainerShell&) = delete;
    ~ContainerShell();

    // This may be called on any thread.
    ProgramOutput ask(const QString& script);

private:
    void end() const;

    std::mutex m_mutex;
    pid_t m_engine = 0;
    int m_socket = -1;
};

} // namespace wheelwright
