#pragma once

#include "net/remote_server.h"

#include <QTcpServer>

namespace wheelwright {

// A proxy between Bazel and one server, which adds the secret and TLS. Bazel copies its options into its
// logs, and before 5.4 it has no credential helper, so it is never given the secret.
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
