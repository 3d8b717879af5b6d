#pragma once

#include "net/remote_requests.h"

namespace wheelwright {

// A proxy for one gRPC connection, made of two nghttp2 sessions.
std::unique_ptr<RequestRewriter> makeHttp2Rewriter(const QUrl& address, const RemoteServer::Header& header);

} // namespace wheelwright
