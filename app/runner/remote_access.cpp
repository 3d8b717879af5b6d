#include "runner/remote_access.h"

#include "base/error.h"
#include "base/version.h"
#include "net/remote_probe.h"
#include "net/remote_relay.h"
#include "net/remote_watch.h"
#include "net/secrets.h"
#include "resolve/remote.h"
#include "runner/build_log.h"
#include "runner/notice.h"

#include <QRegularExpression>

#include <algorithm>

namespace wheelwright {
namespace {

using namespace std::chrono_literals;

constexpr auto outageNotice = "remote-outage";

Message outageText(const Message& problem) {
    return Message::tr("The build goes on without the remote server and keeps all finished work. It will use "
                       "the server again as soon as that works. %1")
        .arg(problem);
}

// Older Bazels have no client certificates, or use the TLS files for gRPC alone.
bool needsRelay(const Setup& setup) {
    const Plan::Remote& remote = setup.plan.remote;
    const bool hasTlsFiles = !remote.certificate.isEmpty() || !remote.clientCertificate.isEmpty();
    return namesSecret(remote) || (hasTlsFiles && inRange(setup.bazel.version, "<5"));
}

} // namespace

RemoteAccess::RemoteAccess(const Setup& setup, Journal& journal, const Control* control)
    : m_journal(journal), m_control(control) {
    const Plan::Remote& planned = setup.plan.remote;
    Plan::Remote relayed = planned;
    for (RemoteServer& server : remoteServers(planned)) {
        if (namesSecret(planned))
            server.endpoint.password = lookUpPassword(server.endpoint, control);
        m_secrets += server.endpoint.secrets();
        if (needsRelay(setup)) {
            m_relays.push_back(std::make_unique<RemoteRelay>(server));
            if (server.endpoint.address == remoteAddress(planned, RemoteRole::Cache))
                relayed.cache = m_relays.back()->address().toString();
            if (server.executes)
                relayed.executor = m_relays.back()->address().toString();
        }
        const RemoteVerdict verdict = probeRemote(server, control);
        // Bazel would only warn, and then spend hours compiling what the cache already has.
        if (verdict.kind == RemoteVerdict::Kind::Refused)
            throw Error(verdict.message);
        if (isGrpc(server.endpoint.address))
            m_grpcServers << server;
        if (isGrpc(server.endpoint.address) && !verdict.isUsable()) {
            m_usesServers = false;
            giveNotice(m_journal, outageNotice, outageText(verdict.message));
        } else if (verdict.kind != RemoteVerdict::Kind::Works) {
            giveNotice(m_journal, server.executes ? "remote-executor" : "remote-cache", verdict.message);
        }
    }
    m_plannedFlags = remoteFlags(setup);
    m_flags = remoteFlags(relayed, setup.bazel.version);
}

RemoteAccess::~RemoteAccess() = default;

Run RemoteAccess::withFlags(Run run, const QStringList& flags) const {
    const QStringList& command = run.command;
    if (const auto planned = std::ranges::search(command, m_plannedFlags); !planned.empty()) {
        const qsizetype at = planned.begin() - command.begin();
        run.command = command.first(at) + flags + command.mid(at + m_plannedFlags.size());
    }
    return run;
}

Run RemoteAccess::authorised(const Run& run) const {
    return withFlags(run, m_grpcServers.isEmpty() ? m_flags : QStringList());
}

void RemoteAccess::compileThroughOutages(const Run& build, BuildLog& log, const Compile& compile) {
    if (m_grpcServers.isEmpty()) { // Bazel carries on by itself when it loses an HTTP cache
        compile(authorised(build), [] { return false; });
        return;
    }
    for (;;) {
        const RemoteWatch watch(m_grpcServers);
        bool restarting = false;
        try {
            compile(withFlags(build, m_usesServers ? m_flags : QStringList()), [&] {
                restarting =
                    restarting ||
                    (m_usesServers ? watch.oneIsLost() : watch.allAnswer() && m_earliestReturn.hasExpired());
                return restarting;
            });
            return;
        } catch (const Error&) {
            log.endLine();
            // A server can make Bazel fail in many ways, so only a failure without it ends the build.
            if (!restarting && !m_usesServers)
                throw;
        }
        giveNoticeOfRestart(m_journal, outageNotice, m_usesServers ? leaveServers() : returnToServers(),
                            log.size());
    }
}

// Each restart abandons the actions that are running, so the wait doubles with every failure.
Message RemoteAccess::leaveServers() {
    const std::optional<Message> problem = problemWithServers(m_grpcServers, m_control);
    m_usesServers = false;
    m_earliestReturn.setRemainingTime((problem ? 5s : 120s) * (1 << std::min(m_failures++, 10)));
    if (problem)
        return outageText(*problem);
    return Message::tr(
        "Bazel failed while it was using the remote server, so the build tries again without the server and "
        "keeps all finished work. If that succeeds, the server will be tried again later.");
}

Message RemoteAccess::returnToServers() {
    m_usesServers = true;
    return Message::tr("The build had to do without the remote server for a while, and is now using it "
                       "again. No finished work was lost.");
}

void RemoteAccess::readLine(const QString& line) {
    if (m_flags.isEmpty())
        return;
    static const QString difference =
        "The executor's worker differs from this machine in "; // shared_bazel.sh
    if (line.startsWith(difference))
        giveNotice(
            m_journal, "remote-worker-differs",
            Message::tr(
                "The executor is used only as a cache, because its worker does not have the same compiler "
                "and headers as this machine. The first file that differs is %1. To compile there, install "
                "the same packages on both, or build in a container of the workers' image.")
                .arg(line.mid(difference.size())));
    // Old Bazels put the server's answer on a line of its own.
    static const QRegularExpression refusal(
        R"(\A((WARNING|ERROR): .*(?i:remote).*|[\w.]*Exception: .*|))"
        R"(\b(401 Unauthorized|403 Forbidden|UNAUTHENTICATED|PERMISSION_DENIED)\b)");
    if (refusal.match(line).hasMatch())
        giveNotice(m_journal, "remote-refused",
                   Message::tr("The remote server has refused a request from Bazel. Check the password or "
                               "key, and that you are allowed to upload."));
}

} // namespace wheelwright
