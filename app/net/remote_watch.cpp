#include "net/remote_watch.h"

#include "base/background.h"
#include "net/remote_probe.h"

namespace wheelwright {

std::optional<Message> problemWithServers(const QList<RemoteServer>& servers, const Control* control) {
    for (const RemoteServer& server : servers) {
        if (const RemoteVerdict verdict = probeRemote(server, control); !verdict.isUsable())
            return verdict.message;
    }
    return std::nullopt;
}

RemoteWatch::RemoteWatch(QList<RemoteServer> servers) : m_servers(std::move(servers)) {
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { test(); });
    m_timer.setSingleShot(true);
    m_timer.start(std::chrono::seconds(5));
}

void RemoteWatch::test() {
    inBackground(
        &m_timer, [servers = m_servers] { return !problemWithServers(servers); },
        [this](bool allAnswer) {
            m_allAnswer = allAnswer;
            m_failuresInARow = allAnswer ? 0 : m_failuresInARow + 1;
            m_timer.start();
        });
}

} // namespace wheelwright
