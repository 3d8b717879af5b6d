#pragma once

#include "base/message.h"
#include "net/remote_server.h"

#include <QTimer>

#include <optional>

namespace wheelwright {

class Control;

// Why the first unusable server cannot be used, or nothing if all of them work. Waits as probeRemote() does.
std::optional<Message> problemWithServers(const QList<RemoteServer>& servers,
                                          const Control* control = nullptr);

// Tests the servers every few seconds in the background. Bazel cannot be left to notice a lost server: when
// a connection goes silent, it waits for its running actions without a time limit.
class RemoteWatch {
public:
    explicit RemoteWatch(QList<RemoteServer> servers);

    // Both are false until the tests have shown otherwise.
    bool allAnswer() const { return m_allAnswer; }

    bool oneIsLost() const { return m_failuresInARow >= 2; } // a busy server may miss one test

private:
    void test();

    QList<RemoteServer> m_servers;
    bool m_allAnswer = false;
    int m_failuresInARow = 0;
    QTimer m_timer;
};

} // namespace wheelwright
