#include "net/network_settings.h"

#include "base/error.h"
#include "base/locations.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <QSettings>

namespace wheelwright {
namespace {

QString settingsPath() {
    return configFolder() + "/settings.ini";
}

} // namespace

QByteArrayList Endpoint::secrets() const {
    if (password.isEmpty())
        return {};
    return {(user + ':' + password).toUtf8().toBase64(), QUrl::toPercentEncoding(password),
            password.toUtf8()};
}

NetworkSettings NetworkSettings::load() {
    const QSettings file(settingsPath(), QSettings::IniFormat);
    NetworkSettings settings;
    for (Endpoint* endpoint : {&settings.proxy, &settings.mirror}) {
        endpoint->address =
            QUrl(file.value(endpoint->id + "/address").toString()).adjusted(QUrl::RemoveUserInfo);
        endpoint->user = file.value(endpoint->id + "/user").toString();
    }
    return settings;
}

void NetworkSettings::save() const {
    QSettings file(settingsPath(), QSettings::IniFormat);
    file.setValue("format", 1);
    for (const Endpoint* endpoint : {&proxy, &mirror}) {
        file.setValue(endpoint->id + "/address", endpoint->address.toString(QUrl::RemoveUserInfo));
        file.setValue(endpoint->id + "/user", endpoint->user);
    }
    file.sync();
    if (file.status() != QSettings::NoError)
        throw Error(Message::tr("Cannot save the settings in %1.").arg(settingsPath()));
}

QUrl NetworkSettings::locate(const QString& url) const {
    if (mirror.address.isEmpty())
        return {url};
    return {mirror.address.toString().remove(QRegularExpression("/+$")) + '/' + url.section("://", 1)};
}

QMap<QString, QString> NetworkSettings::proxyEnvironment() const {
    if (proxy.address.isEmpty())
        return {};
    QString credentials;
    if (!proxy.user.isEmpty())
        credentials =
            QUrl::toPercentEncoding(proxy.user) + ':' + QUrl::toPercentEncoding(proxy.password) + '@';
    const QString url = proxy.address.scheme() + "://" + credentials + proxy.address.authority();
    return {{"http_proxy", url}, {"https_proxy", url}, {"HTTP_PROXY", url}, {"HTTPS_PROXY", url}};
}

QString problemWithAddress(const QString& text, bool isMirror) {
    const QUrl url(text, QUrl::StrictMode);
    if (text.isEmpty())
        return {};
    if (!url.userInfo().isEmpty())
        return Tr::tr(
            "Put the user and the password in their own fields, so that the password goes to the keychain.");
    if (isMirror)
        return isSafeToDownload(url) ? QString() : Tr::tr("A mirror's address begins with https://.");
    const bool isProxy = url.scheme() == "http" && !url.host().isEmpty() && url.port() > 0;
    return isProxy ? QString() : Tr::tr("A proxy's address looks like http://proxy.example:3128.");
}

bool isSafeToDownload(const QUrl& url) {
    const bool isLocal = url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
    return !url.host().isEmpty() && (url.scheme() == "https" || (url.scheme() == "http" && isLocal));
}

} // namespace wheelwright
