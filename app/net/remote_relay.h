#pragma once

#include "net/remote_server.h"

#include <QTcpServer>

namespace wheelwright {

// Stands between Bazel and one server, and adds the secret and TLS. Bazel writes whatever it is given
// into its logs, and before 5.4 has no other way to take a key, so it is given nothing.
// Listens on loopback, which a container on the host's network shares, and serves only this user.
class RemoteRelay {
public:
    explicit RemoteRelay(const RemoteServer& server); // throws an Error

    QUrl address() const; // for Bazel, in place of the server's

private:
    void serve(QTcpSocket* bazel) const;

    QUrl m_target;
    RemoteServer::Header m_header;
    QSslConfiguration m_tls;
    QTcpServer m_listener;
};

} // namespace wheelwright
