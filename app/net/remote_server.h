#pragma once

#include "net/network_settings.h"
#include "plan/plan.h"

#include <QSslConfiguration>

namespace wheelwright {

// A plan's remote cache or executor, or the one server that is both.
struct RemoteServer {
    struct Header {
        QByteArray name; // in lower case
        QByteArray value;
    };

    // Its keychain entry and its variable are made from the scheme, host, port and user or header. So a
    // plan that names another server finds no secret to send there.
    Endpoint endpoint;
    bool executes = false;
    Plan::Remote settings;

    // These throw an Error that names the cause.
    Header authorisation() const; // has no name where the plan names no secret
    QSslConfiguration tls() const;
};

// The plan's servers that have a valid address. Their secrets are not filled in.
QList<RemoteServer> remoteServers(const Plan::Remote& remote);

} // namespace wheelwright
