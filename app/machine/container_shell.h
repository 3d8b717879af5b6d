#pragma once

#include "machine/host.h"

#include <mutex>

namespace wheelwright {

// One Bash in a container, which answers all of a survey's questions: a container for each would take
// minutes.
class ContainerShell {
public:
    // `command` starts Bash in the container. Throws an Error with the engine's own words.
    ContainerShell(const QStringList& command, const QProcessEnvironment& environment);
    ContainerShell(const ContainerShell&) = delete;
    ContainerShell& operator=(const ContainerShell&) = delete;
    ~ContainerShell();

    // Safe on any thread.
    ProgramOutput ask(const QString& script);

private:
    void end() const;

    std::mutex m_mutex;
    pid_t m_engine = 0;
    int m_socket = -1;
};

} // namespace wheelwright
