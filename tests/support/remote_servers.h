#pragma once

#include "net/remote_probe.h"
#include "support/nginx_cache.h"

// Short ways to name a test's remote server, and to get the probe's result for it.
namespace wheelwright {

// ServerCapabilities: a cache with SHA-256, and API versions from 2.0.
inline const QByteArray cacheCapabilities = QByteArray::fromHex("0a030a0101 22020802");

inline RemoteServer serverOf(const Plan::Remote& remote, const QString& secret = {}) {
    RemoteServer server = remoteServers(remote).first();
    server.endpoint.password = secret;
    return server;
}

inline Plan::Remote withLogin(const QString& address) {
    return {.cache = address, .user = NginxCache::user};
}

inline Plan::Remote withKey(const QString& address) {
    return {.cache = address, .apiKeyHeader = "X-API-Key"};
}

inline Plan::Remote withTls(Plan::Remote remote, const NginxCache& nginx) {
    remote.certificate = remote.clientCertificate = nginx.certificate();
    remote.clientKey = nginx.privateKey();
    return remote;
}

inline QString outcomeOf(const Plan::Remote& remote, const QString& secret = {}) {
    const RemoteVerdict verdict = probeRemote(serverOf(remote, secret));
    return QStringList{"works", "limited", "failed", "refused"}[static_cast<int>(verdict.kind)] + ": " +
           verdict.message.text();
}

} // namespace wheelwright
