#include "resolve/remote.h"

#include "base/error.h"
#include "base/version.h"

#include <QRegularExpression>

namespace wheelwright {
namespace {

QStringList serverFlags(const QUrl& cache, const QUrl& executor, const QString& bazel) {
    const bool knowsSchemes = !inRange(bazel, "<0.26");
    const auto spelt = [&](const QUrl& address) {
        return isGrpc(address) && !knowsSchemes ? address.authority(QUrl::FullyEncoded)
                                                : address.toString(QUrl::FullyEncoded);
    };
    QStringList flags;
    if (!cache.isEmpty())
        flags << (knowsSchemes || isGrpc(cache) ? "--remote_cache=" : "--remote_http_cache=") + spelt(cache);
    if (!executor.isEmpty())
        flags << "--remote_executor=" + spelt(executor);
    if (!knowsSchemes && (cache.scheme() == "grpcs" || executor.scheme() == "grpcs"))
        flags << "--tls_enabled";
    return flags;
}

QStringList tlsFlags(const Plan::Remote& remote, const QString& bazel) {
    QStringList flags;
    if (!remote.certificate.isEmpty())
        flags << "--tls_certificate=" + remote.certificate;
    if (!remote.clientCertificate.isEmpty() && !inRange(bazel, "<3.1"))
        flags << "--tls_client_certificate=" + remote.clientCertificate
              << "--tls_client_key=" + remote.clientKey;
    return flags;
}

// Only compiling goes to the executor. The other actions need this machine's Python environment, libraries
// and CPU, which a worker does not have.
QStringList executionFlags(const Plan::Remote& remote, const QString& bazel) {
    QStringList flags{
        "--spawn_strategy=standalone", "--genrule_strategy=standalone", "--strategy=Genrule=standalone",
        inRange(bazel, "<0.27") ? "--strategy=CppCompile=remote" : "--strategy=CppCompile=remote,local"};
    if (remote.jobs > 0)
        flags << "--jobs=" + QString::number(remote.jobs);
    return flags;
}

} // namespace

Message problemWithRemoteAddress(const QString& text, RemoteRole role) {
    if (text.trimmed().isEmpty())
        return {};
    if (text.contains('@') || text.contains('?'))
        return Message::tr(
            "Put the user and the password in their own fields, so that the password goes to the keychain.");
    const QUrl url(text.trimmed(), QUrl::StrictMode);
    const bool isValid = url.isValid() && !url.host().isEmpty() && url.port() != 0 && !url.hasFragment();
    if (isValid && isGrpc(url) && url.path().size() <= 1)
        return {};
    if (role == RemoteRole::Executor)
        return Message::tr(
            "An executor's address looks like grpcs://build.example:443, or grpc:// without TLS.");
    if (isValid && (url.scheme() == "http" || url.scheme() == "https"))
        return {};
    return Message::tr(
        "A cache's address looks like https://cache.example/path or grpcs://cache.example:443, or "
        "http:// or grpc:// without TLS.");
}

Message problemWithKeyHeader(const QString& name) {
    static const QRegularExpression header(R"(\A\s*([A-Za-z][\w-]*)?\s*\z)");
    return header.match(name).hasMatch()
               ? Message()
               : Message::tr("Give only the header's name, such as x-buildbuddy-api-key. The key goes to the "
                             "keychain.");
}

QUrl remoteAddress(const Plan::Remote& remote, RemoteRole role) {
    const QString& text = role == RemoteRole::Cache ? remote.cache : remote.executor;
    if (!problemWithRemoteAddress(text, role).isEmpty())
        return {};
    QUrl address = QUrl(text.trimmed()).adjusted(QUrl::StripTrailingSlash);
    if (address.path() == "/")
        address.setPath({});
    if (isGrpc(address))
        address.setPort(portOf(address));
    return address;
}

bool isGrpc(const QUrl& address) {
    return address.scheme() == "grpc" || address.scheme() == "grpcs";
}

bool usesTls(const QUrl& address) {
    return address.scheme() == "https" || address.scheme() == "grpcs";
}

int portOf(const QUrl& address) {
    return address.port(usesTls(address) ? 443 : 80);
}

bool namesServer(const Plan::Remote& remote) {
    return !remote.cache.trimmed().isEmpty() || !remote.executor.trimmed().isEmpty();
}

bool namesSecret(const Plan::Remote& remote) {
    return !remote.user.trimmed().isEmpty() || !remote.apiKeyHeader.trimmed().isEmpty();
}

QStringList remoteFlags(const Setup& setup) {
    return remoteFlags(setup.plan.remote, setup.bazel.version);
}

QStringList remoteFlags(const Plan::Remote& remote, const QString& bazelVersion) {
    const QUrl cache = remoteAddress(remote, RemoteRole::Cache);
    const QUrl executor = remoteAddress(remote, RemoteRole::Executor);
    QStringList flags = serverFlags(cache, executor, bazelVersion);
    if (flags.isEmpty())
        return {};
    if (!remote.instance.trimmed().isEmpty() && (isGrpc(cache) || isGrpc(executor)))
        flags << "--remote_instance_name=" + remote.instance.trimmed();
    if (usesTls(cache) || usesTls(executor))
        flags += tlsFlags(remote, bazelVersion);
    flags << (remote.upload ? "--remote_upload_local_results=true" : "--remote_upload_local_results=false");
    return executor.isEmpty() ? flags : flags + executionFlags(remote, bazelVersion);
}

} // namespace wheelwright
