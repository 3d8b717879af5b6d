#include "base/error.h"
#include "base/version.h"
#include "resolve/remote.h"

#include <QRegularExpression>

namespace wheelwright {
namespace {

void checkRemoteAddresses(QList<Finding>& found, const Plan& plan) {
    const auto check = [&](const QString& key, const Message& problem) {
        if (!problem.isEmpty())
            found << Finding{Severity::Blocker, "remote-setting",
                             Message::tr("The plan's %1 cannot be used.").arg("remote." + key), problem};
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
            .message =
                Message::tr("An extra Bazel flag holds a password or a key, which would reach the logs."),
            .remedy = Message::tr("Remove it, and use the settings of the remote cache instead."),
            .overridable = true};
}

void checkRemoteLogin(QList<Finding>& found, const Plan::Remote& remote, const QList<QUrl>& servers) {
    if (!remote.user.trimmed().isEmpty() && !remote.apiKeyHeader.trimmed().isEmpty())
        found << Finding{Severity::Blocker, "remote-login",
                         Message::tr("The remote server has both a user and an API key header."),
                         Message::tr("Keep the one that the server asks for.")};
    static const QRegularExpression loopback(R"(\A(localhost|::1|127(\.\d+){3})\z)");
    for (const QUrl& server : servers) {
        if (namesSecret(remote) && !usesTls(server) && !loopback.match(server.host()).hasMatch())
            found << Finding{
                Severity::Warning, "remote-unencrypted",
                Message::tr("The password or key goes to %1 unencrypted.").arg(server.toString()),
                Message::tr("Use https:// or grpcs:// if the server offers it.")};
    }
}

void checkRemoteFiles(QList<Finding>& found, const Plan::Remote& remote, const Machine& machine) {
    const Message remedy = Message::tr("Name the PEM files that the server's administrator gave you.");
    if (remote.clientCertificate.isEmpty() != remote.clientKey.isEmpty())
        found << Finding{Severity::Blocker, "remote-tls",
                         Message::tr("A client certificate and its key are needed together."), remedy};
    for (const QString& path : {remote.certificate, remote.clientCertificate, remote.clientKey}) {
        if (machine.survey.paths.contains(path) && !machine.survey.paths[path].isFile)
            found << Finding{Severity::Blocker, "remote-tls", Message::tr("There is no file %1.").arg(path),
                             remedy};
    }
}

void checkRemoteExecution(QList<Finding>& found, const Setup& setup, const QUrl& cache) {
    if (!cache.isEmpty() && !isGrpc(cache))
        found << Finding{
            Severity::Blocker, "remote-http-with-executor",
            Message::tr("Bazel cannot use an HTTP cache together with an executor."),
            Message::tr(
                "Remove the address of the remote cache, because the executor has a cache of its own.")};
    if (setup.compiler.fetched || setup.toolkit)
        found << Finding{
            Severity::Warning, "remote-fetched-tools",
            Message::tr("This build downloads its compiler or CUDA into %1. If the executor's "
                        "workers do not have that folder, everything is compiled on this machine.")
                .arg(setup.folders.tools),
            Message::tr("Choose tools that the workers have too, or copy that folder to the same "
                        "path on each worker.")};
    else
        found << Finding{
            Severity::Note, "remote-workers",
            Message::tr("The executor compiles only if its workers have the same compiler and "
                        "headers as this machine."),
            Message::tr("The build checks this before it compiles, and otherwise uses the executor "
                        "only as a cache.")};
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
        checkRemoteExecution(found, setup, cache);
    if (inRange(setup.bazel.version, "<0.17"))
        found << Finding{
            .severity = Severity::Blocker,
            .id = "remote-bazel",
            .message =
                Message::tr("A remote cache or executor needs Bazel 0.17 or later, and this build uses %1.")
                    .arg(setup.bazel.version),
            .remedy =
                Message::tr("Choose a newer Bazel if this release takes one, or build without the server."),
            .overridable = true};
    return found;
}

} // namespace wheelwright
