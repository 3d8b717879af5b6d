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

    // Takes the stream in pieces of any size. Gives nothing for what Bazel would not send.
    virtual std::optional<QByteArray> rewrite(const QByteArray& bytes) = 0;
};

// For HTTP/1.1, or for gRPC's HTTP/2, as the address has it.
std::unique_ptr<RequestRewriter> makeRewriter(const QUrl& address, const RemoteServer::Header& header);

} // namespace wheelwright
