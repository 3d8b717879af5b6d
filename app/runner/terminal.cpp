#include "runner/terminal.h"

#include "base/error.h"
#include "machine/host.h"
#include "machine/process_tree.h"

#include <algorithm>
#include <cstdlib>
#include <fcntl.h>
#include <sys/syscall.h>
#include <termios.h>
#include <unistd.h>

namespace wheelwright {

Terminal::Terminal() {
    const int master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    termios settings{};
    if (master < 0 || unlockpt(master) != 0 || tcgetattr(master, &settings) != 0 ||
        !m_master.open(master, QIODevice::WriteOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle))
        throw Error(Message::tr("Cannot open a terminal for configure: %1").arg(qt_error_string()));
    settings.c_lflag &= ~ECHO;
    tcsetattr(master, TCSANOW, &settings);
    m_path = ptsname(master);
    // Opened without this flag by a session leader, it would become the runner's own terminal.
    m_slave = open(m_path.toLocal8Bit().constData(), O_RDONLY | O_NOCTTY | O_CLOEXEC);
}

Terminal::~Terminal() {
    close(m_slave);
}

bool Terminal::isBeingRead() const {
    const QString readingInput = QString::number(SYS_read) + " 0x0 ";
    return std::ranges::any_of(ProcessTable().descendantsOf(getpid()), [&](pid_t pid) {
        const QString process = "/proc/" + QString::number(pid);
        // A container engine is always reading, to pass it on.
        const bool isEngine = argumentsOf(pid).contains("--entrypoint=/bin/bash");
        return !isEngine && QFile::symLinkTarget(process + "/fd/0") == m_path &&
               LocalHost().read(process + "/syscall").startsWith(readingInput);
    });
}

} // namespace wheelwright
