#pragma once

#include "net/remote_server.h"

#include <memory>
#include <optional>

namespace wheelwright {

// Turns what Bazel sends to the relay on one connection into what the real server should get: each request
// gains the server's own name and the secret's header, and all else passes as it is.
class RequestRewriter {
public:
    virtual ~RequestRewriter() = default;

    // Both take the bytes from one side in pieces of any size, and return those that are ready for the other
    // side. They return nothing after a protocol error. A call of either may make more ready for both.
    virtual std::optional<QByteArray> rewrite(const QByteArray& fromBazel) = 0;

    virtual std::optional<QByteArray> answer(const QByteArray& fromServer) { return fromServer; }
};

// The address's scheme decides between HTTP/1.1 and gRPC's HTTP/2.
std::unique_ptr<RequestRewriter> makeRewriter(const QUrl& address, const RemoteServer::Header& header);

} // namespace wheelwright
