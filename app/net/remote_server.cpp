#include "net/remote_server.h"

#include "base/error.h"
#include "base/files.h"
#include "resolve/remote.h"

#include <QCryptographicHash>
#include <QSslKey>

#include <algorithm>

namespace wheelwright {
namespace {

QByteArray keyHeaderOf(const Plan::Remote& remote) {
    return remote.apiKeyHeader.trimmed().toLower().toUtf8();
}

Endpoint endpointAt(const QUrl& address, const Plan::Remote& remote) {
    const QString user = remote.user.trimmed();
    QUrl origin = address.adjusted(QUrl::RemovePath);
    origin.setPort(portOf(address));
    const QString entry = origin.toString(QUrl::FullyEncoded) +
                          (user.isEmpty() ? " header " + keyHeaderOf(remote) : " user " + user);
    // The id is a digest, because a-b.example and a.b.example would give the same variable name.
    const QByteArray digest = QCryptographicHash::hash(entry.toUtf8(), QCryptographicHash::Sha256);
    return {.id = "remote_" + digest.first(10).toHex(), .address = address, .user = user, .entry = entry};
}

QList<QSslCertificate> certificatesIn(const QString& path) {
    QList<QSslCertificate> certificates = QSslCertificate::fromData(readFile(path, 8 * mebibyte));
    if (certificates.isEmpty())
        throw Error(Message::tr("%1 holds no certificate in PEM form.").arg(path));
    return certificates;
}

QSslKey privateKeyIn(const QString& path) {
    const QByteArray pem = readFile(path, mebibyte);
    for (const QSsl::KeyAlgorithm algorithm : {QSsl::Rsa, QSsl::Ec}) {
        if (QSslKey key(pem, algorithm); !key.isNull())
            return key;
    }
    throw Error(Message::tr("%1 holds no unencrypted RSA or EC key in PEM form.").arg(path));
}

} // namespace

RemoteServer::Header RemoteServer::authorisation() const {
    if (!endpoint.user.isEmpty())
        return {"authorization", "Basic " + (endpoint.user + ':' + endpoint.password).toUtf8().toBase64()};
    const QByteArray key = endpoint.password.trimmed().toUtf8();
    if (!std::ranges::all_of(key, [](char byte) { return byte >= ' ' && byte <= '~'; }))
        throw Error(Message::tr("The key for %1 is not one line of ASCII. Enter it again.")
                        .arg(endpoint.address.toString()));
    return {keyHeaderOf(settings), key};
}

QSslConfiguration RemoteServer::tls() const {
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    configuration.setAllowedNextProtocols({isGrpc(endpoint.address) ? "h2" : "http/1.1"});
    if (!settings.certificate.isEmpty())
        configuration.setCaCertificates(certificatesIn(settings.certificate));
    if (!settings.clientCertificate.isEmpty() && !settings.clientKey.isEmpty()) {
        configuration.setLocalCertificateChain(certificatesIn(settings.clientCertificate));
        configuration.setPrivateKey(privateKeyIn(settings.clientKey));
    }
    return configuration;
}

QList<RemoteServer> remoteServers(const Plan::Remote& remote) {
    const QUrl cache = remoteAddress(remote, RemoteRole::Cache);
    const QUrl executor = remoteAddress(remote, RemoteRole::Executor);
    QList<RemoteServer> servers;
    if (!cache.isEmpty() && cache != executor)
        servers << RemoteServer{endpointAt(cache, remote), false, remote};
    if (!executor.isEmpty())
        servers << RemoteServer{endpointAt(executor, remote), true, remote};
    return servers;
}

} // namespace wheelwright
