#pragma once

#include "net/remote_server.h"
#include "record/journal.h"
#include "steps/steps.h"

#include <QDeadlineTimer>

#include <functional>
#include <memory>
#include <vector>

namespace wheelwright {

class BuildLog;
class Control;
class RemoteRelay;

// Gives Bazel access to the plan's remote cache and executor for as long as this object lives.
class RemoteAccess {
public:
    // Runs Bazel once. It must interrupt Bazel and throw an Error when `mustRestart` returns true.
    using Compile = std::function<void(const Run& build, const std::function<bool()>& mustRestart)>;

    // Tests each server. Throws an Error when the secret is unavailable or refused, and Stopped when
    // `control` says so.
    RemoteAccess(const Setup& setup, Journal& journal, const Control* control = nullptr);
    ~RemoteAccess();

    QByteArrayList secrets() const { return m_secrets; } // in each spelling that a tool might print

    // Adapts a command that compiles nothing. It gets no gRPC server, since losing one would fail it.
    Run authorised(const Run& run) const;

    // Bazel fails when it loses a gRPC server. This runs it again without the server, and with the server
    // once that is back. Bazel keeps every finished action across these restarts.
    void compileThroughOutages(const Run& build, BuildLog& log, const Compile& compile);

    void readLine(const QString& line); // of the log

private:
    Run withFlags(Run run, const QStringList& flags) const;
    Message leaveServers();
    Message returnToServers();

    Journal& m_journal;
    const Control* m_control;
    QStringList m_plannedFlags;
    QStringList m_flags;
    QByteArrayList m_secrets;
    std::vector<std::unique_ptr<RemoteRelay>> m_relays;
    QList<RemoteServer> m_grpcServers;
    bool m_usesServers = true;
    int m_failures = 0;
    QDeadlineTimer m_earliestReturn;
};

} // namespace wheelwright
