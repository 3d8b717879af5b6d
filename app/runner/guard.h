#pragma once

#include "plan/folders.h"

#include <sys/types.h>

// A runner that is killed cannot end its tools, and the kernel does not reach Bazel's detached server or a
// paused compiler. So a second process waits on a pipe from the runner, and ends them if that breaks.
namespace wheelwright {

inline const QString guardOption = QStringLiteral("--guard-process");

// Make it before adoptOrphans(), so that the guard is none of the runner's descendants.
class Guard {
public:
    explicit Guard(const Folders& folders); // throws an Error
    Guard(const Guard&) = delete;
    Guard& operator=(const Guard&) = delete;
    ~Guard();
};

// While this lives, a Guard also ends the tool's session if the runner is killed.
class GuardedSession {
public:
    explicit GuardedSession(pid_t leader);
    GuardedSession(const GuardedSession&) = delete;
    GuardedSession& operator=(const GuardedSession&) = delete;
    ~GuardedSession();

private:
    pid_t m_leader;
};

// The guard's own side, which reads standard input.
void standGuard();

} // namespace wheelwright
