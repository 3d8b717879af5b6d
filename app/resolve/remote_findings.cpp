#include "base/error.h"
#include "base/version.h"
#include "resolve/remote.h"

#include <QRegularExpression>

namespace wheelwright {
namespace {

void checkRemoteAddresses(QList<Finding>& found, const Plan& plan) {
    const auto check = [&](const QString& key, const QString& problem) {
        if (!problem.isEmpty())
            found << Finding{Severity::Blocker, "remote-setting",
                             Tr::tr("The plan's %1 cannot be used.").arg("remote." + key), problem};
    };
    check("cache", problemWithRemoteAddress(plan.remote.cache, RemoteRole::Cache));
    check("executor", problemWithRemoteAddress(plan.remote.executor, RemoteRole::Executor));
    check("api_key_header", problemWithKeyHeader(plan.remote.apiKeyHeader));

    static const QRegularExpression withSecret(
        R"(\A--remote_(\w+=\w+://[^/]*:.*@|\w*header=(authorization|[\w-]*api-?key)=))",
        QRegularExpression::CaseInsensitiveOption);
    if (!plan.build.flags.filter(withSecret).isEmpty())
        found << Finding{
            .severity = Severity::Blocker,
            .id = "remote-secret-in-flags",
            .message = Tr::tr("An extra Bazel flag holds a password or a key, which would reach the logs."),
            .remedy = Tr::tr("Remove it, and use the settings of the remote cache instead."),
            .overridable = true};
}

void checkRemoteLogin(QList<Finding>& found, const Plan::Remote& remote, const QList<QUrl>& servers) {
    if (!remote.user.trimmed().isEmpty() && !remote.apiKeyHeader.trimmed().isEmpty())
        found << Finding{Severity::Blocker, "remote-login",
                         Tr::tr("The remote server has both a user and an API key header."),
                         Tr::tr("Keep the one that the server asks for.")};
    static const QRegularExpression loopback(R"(\A(localhost|::1|127(\.\d+){3})\z)");
    for (const QUrl& server : servers) {
        if (namesSecret(remote) && !usesTls(server) && !loopback.match(server.host()).hasMatch())
            found << Finding{Severity::Warning, "remote-unencrypted",
                             Tr::tr("The password or key goes to %1 unencrypted.").arg(server.toString()),
                             Tr::tr("Use https:// or grpcs:// if the server offers it.")};
    }
}

void checkRemoteFiles(QList<Finding>& found, const Plan::Remote& remote, const Machine& machine) {
    const QString remedy = Tr::tr("Name the PEM files that the server's keeper gave you.");
    if (remote.clientCertificate.isEmpty() != remote.clientKey.isEmpty())
        found << Finding{Severity::Blocker, "remote-tls",
                         Tr::tr("A client certificate and its key are needed together."), remedy};
    for (const QString& path : {remote.certificate, remote.clientCertificate, remote.clientKey}) {
        if (machine.survey.paths.contains(path) && !machine.survey.paths[path].isFile)
            found << Finding{Severity::Blocker, "remote-tls", Tr::tr("There is no file %1.").arg(path),
                             remedy};
    }
}

void checkRemoteExecution(QList<Finding>& found, const QUrl& cache) {
    if (!cache.isEmpty() && !isGrpc(cache))
        found << Finding{Severity::Blocker, "remote-http-with-executor",
                         Tr::tr("Bazel cannot use an HTTP cache together with an executor."),
                         Tr::tr("Leave the cache empty: the executor has its own.")};
    found << Finding{Severity::Note, "remote-workers",
                     Tr::tr("The executor's workers run this machine's commands as they are."),
                     Tr::tr("Give them the same compiler, Python and libraries, at the same paths.")};
}

} // namespace

QList<Finding> remoteFindings(const Setup& setup, const Machine& machine) {
    const Plan::Remote& remote = setup.plan.remote;
    QList<Finding> found;
    checkRemoteAddresses(found, setup.plan);
    const QUrl cache = remoteAddress(remote, RemoteRole::Cache);
    const QUrl executor = remoteAddress(remote, RemoteRole::Executor);
    QList<QUrl> servers{cache, executor};
    servers.removeAll(QUrl());
    if (servers.isEmpty())
        return found;

    checkRemoteLogin(found, remote, servers);
    checkRemoteFiles(found, remote, machine);
    if (!executor.isEmpty())
        checkRemoteExecution(found, cache);
    if (inRange(setup.bazel.version, "<0.17"))
        found << Finding{
            .severity = Severity::Blocker,
            .id = "remote-bazel",
            .message = Tr::tr("A remote cache or executor needs Bazel 0.17 or later, and this build uses %1.")
                           .arg(setup.bazel.version),
            .remedy = Tr::tr("Choose a newer Bazel if this release takes one, or build without the server."),
            .overridable = true};
    return found;
}

} // namespace wheelwright
