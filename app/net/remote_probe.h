#pragma once

#include "base/message.h"
#include "net/remote_server.h"

namespace wheelwright {

class Control;

struct RemoteVerdict {
    enum class Kind { Works, Limited, Failed, Refused };

    Kind kind = Kind::Failed;
    Message message;

    bool isUsable() const { return kind == Kind::Works || kind == Kind::Limited; }
};

// Asks the server what Bazel would. An HTTP cache is sent one small file, if the plan uploads.
// Waits in an event loop of its own, on any thread. Throws Stopped when `control` says so.
RemoteVerdict probeRemote(const RemoteServer& server, const Control* control = nullptr);

} // namespace wheelwright
