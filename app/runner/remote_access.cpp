#include "runner/remote_access.h"

#include "base/error.h"
#include "base/version.h"
#include "net/remote_probe.h"
#include "net/remote_relay.h"
#include "net/secrets.h"
#include "resolve/remote.h"
#include "runner/notice.h"

#include <QRegularExpression>

#include <algorithm>

namespace wheelwright {
namespace {

// Older Bazels have no client certificates, or use the TLS files for gRPC alone.
bool needsRelay(const Setup& setup) {
    const Plan::Remote& remote = setup.plan.remote;
    const bool hasTlsFiles = !remote.certificate.isEmpty() || !remote.clientCertificate.isEmpty();
    return namesSecret(remote) || (hasTlsFiles && inRange(setup.bazel.version, "<5"));
}

} // namespace

RemoteAccess::RemoteAccess(const Setup& setup, Journal& journal, const Control* control)
    : m_journal(journal) {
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
        // Bazel would only warn, and compile for hours what the cache has.
        const RemoteVerdict verdict = probeRemote(server, control);
        if (verdict.kind == RemoteVerdict::Kind::Refused)
            throw Error(verdict.message);
        if (verdict.kind != RemoteVerdict::Kind::Works)
            giveNotice(m_journal, server.executes ? "remote-executor" : "remote-cache", verdict.message);
    }
    m_plannedFlags = remoteFlags(setup);
    m_flags = remoteFlags(relayed, setup.bazel.version);
}

RemoteAccess::~RemoteAccess() = default;

Run RemoteAccess::authorised(Run build) const {
    const QStringList& command = build.command;
    if (const auto planned = std::ranges::search(command, m_plannedFlags); !planned.empty()) {
        const qsizetype at = planned.begin() - command.begin();
        build.command = command.first(at) + m_flags + command.mid(at + m_plannedFlags.size());
    }
    return build;
}

void RemoteAccess::readLine(const QString& line) {
    if (m_flags.isEmpty())
        return;
    // Old Bazels put the server's answer on a line of its own.
    static const QRegularExpression refusal(
        R"(\A((WARNING|ERROR): .*(?i:remote).*|[\w.]*Exception: .*|))"
        R"(\b(401 Unauthorized|403 Forbidden|UNAUTHENTICATED|PERMISSION_DENIED)\b)");
    if (refusal.match(line).hasMatch())
        giveNotice(m_journal, "remote-refused",
                   Message::tr("The remote server has turned Bazel away. Check the password "
                               "or key, and your right to upload."));
}

} // namespace wheelwright
