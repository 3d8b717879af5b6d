#include "engine/remote_access.h"

namespace wheelwright {

RemoteAccess::RemoteAccess(const Setup&, Journal&) {}

QByteArrayList RemoteAccess::secrets() const {
    return {};
}

Run RemoteAccess::authorised(Run build) const {
    return build;
}

void RemoteAccess::readLine(const QString&) {}

} // namespace wheelwright
