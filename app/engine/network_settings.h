#pragma once

#include <QMap>
#include <QUrl>

namespace wheelwright {

// A proxy or a mirror. Only the address and the user are ever written to the settings file.
struct Endpoint {
    QString id;
    QUrl address;
    QString user;
    QString password;

    // Holds the password where there is no keychain. The runner passes it to no tool.
    QString passwordVariable() const { return "TF_WHEELWRIGHT_" + id.toUpper() + "_PASSWORD"; }
};

struct NetworkSettings {
    Endpoint proxy{"proxy"};
    Endpoint mirror{"mirror"};

    static NetworkSettings load(); // without the passwords
    void save() const;

    // https://host/path is MIRROR/host/path on a mirror.
    QUrl locate(const QString& url) const;
    QMap<QString, QString> proxyEnvironment() const;
    QByteArrayList secrets() const; // in each spelling that a tool might print
};

// Why this cannot be an endpoint's address, or nothing.
QString problemWithAddress(const QString& text, bool isMirror);

// HTTPS, or plain HTTP that does not leave this machine.
bool isSafeToDownload(const QUrl& url);

} // namespace wheelwright
