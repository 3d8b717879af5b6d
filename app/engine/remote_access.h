#pragma once

#include "engine/journal.h"
#include "plan/steps.h"

namespace wheelwright {

// Gives Bazel the secret of the plan's remote cache and executor, for as long as this lives.
class RemoteAccess {
public:
    RemoteAccess(const Setup& setup, Journal& journal); // throws an Error when the secret cannot be had

    QByteArrayList secrets() const; // in each spelling that a tool might print
    Run authorised(Run build) const;
    void readLine(const QString& line); // of the log
};

} // namespace wheelwright
