#include "support/keyring.h"

#include "base/error.h"
#include "support/run_command.h"

#include <csignal>

namespace wheelwright {
namespace {

CommandResult askKeyring(const QString& bus, const QString& method, const QString& argument) {
    return runCommand({"dbus-send", "--bus=" + bus, "--print-reply", "--dest=org.freedesktop.secrets",
                       "/org/freedesktop/secrets", "org.freedesktop.Secret.Service." + method, argument});
}

} // namespace

Keyring::Keyring(const Sandbox& sandbox) : m_address("unix:path=" + sandbox.path("run/keyring-bus")) {
    // With no folder of services, the bus starts no second keyring and no dialog.
    const QString configuration =
        sandbox.write("bus.conf", "<busconfig><listen>" + m_address.toUtf8() + R"(</listen>
        <policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
        </busconfig>)");
    m_bus.start("dbus-daemon", {"--nofork", "--print-address", "--config-file=" + configuration});
    const bool hasBus = m_bus.waitForReadyRead(patienceMs);
    qputenv("DBUS_SESSION_BUS_ADDRESS", m_address.toUtf8());
    m_daemon.start("gnome-keyring-daemon", {"--foreground", "--unlock", "--components=secrets"});
    m_daemon.write("login");
    m_daemon.closeWriteChannel();
    const auto isOpen = [&] {
        return askKeyring(m_address, "ReadAlias", "string:default").out.contains("/login");
    };
    if (!hasBus || !m_daemon.waitForStarted(patienceMs) || !eventually(isOpen))
        throw Error("The tests need dbus and gnome-keyring. Run scripts/setup --tests.");
}

Keyring::~Keyring() {
    for (QProcess* process : {&m_daemon, &m_bus}) {
        process->kill();
        process->waitForFinished();
    }
}

void Keyring::lock() const {
    const CommandResult result =
        askKeyring(m_address, "Lock", "array:objpath:/org/freedesktop/secrets/collection/login");
    if (result.status != 0)
        throw Error(result.all());
}

void Keyring::stopAnswering() const {
    if (const auto pid = static_cast<pid_t>(m_daemon.processId()); pid > 0)
        kill(pid, SIGSTOP);
}

} // namespace wheelwright
