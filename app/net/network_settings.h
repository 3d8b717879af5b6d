#pragma once

#include <QMap>
#include <QProcessEnvironment>
#include <QUrl>

#include <optional>

namespace wheelwright {

// A proxy, a mirror or a remote server. Only the address and the user are ever written to a file.
struct Endpoint {
    QString id;
    QUrl address;
    QString user;
    QString password;
    QString entry; // its name in the keychain, where that is not the id

    // Holds the password where there is no keychain. The runner passes it to no tool.
    QString passwordVariable() const { return "TF_WHEELWRIGHT_" + id.toUpper() + "_PASSWORD"; }

    QByteArrayList secrets() const; // the password, in each spelling that a tool might print
};

struct NetworkSettings {
    Endpoint proxy{"proxy"};
    Endpoint mirror{"mirror"};

    // Without the passwords. Throws an Error for a setting that it does not understand, because ignoring
    // it could lead to a direct connection.
    static NetworkSettings load();
    void save() const;

    // https://host/path is MIRROR/host/path on a mirror.
    QUrl locate(const QString& url) const;
    QMap<QString, QString> proxyEnvironment() const;

    QByteArrayList secrets() const { return proxy.secrets() + mirror.secrets(); }
};

// The proxy that https_proxy or all_proxy name for this address: an empty one where they exempt it, and
// nothing where they are not set. Throws an Error for a value that is not understood.
std::optional<QUrl> inheritedProxy(const QUrl& url, const QProcessEnvironment& environment);

// Why this cannot be an endpoint's address, or nothing.
QString problemWithAddress(const QString& text, bool isMirror);

// HTTPS, or plain HTTP that does not leave this machine.
bool isSafeToDownload(const QUrl& url);

} // namespace wheelwright
