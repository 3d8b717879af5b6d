#include "net/network_settings.h"

#include "base/error.h"
#include "base/settings.h"

#include <QHostAddress>
#include <QRegularExpression>

#include <algorithm>

namespace wheelwright {
namespace {

bool isOnThisMachine(const QUrl& url) {
    return url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
}

// An unknown key in another section is ignored, unless it looks like an address under the wrong heading.
bool mayBeMeantForNetwork(const QString& key) {
    static const QRegularExpression others(
        R"(\A(format|(interface|folders|cache)/(?!.*(address|url|proxy|mirror)).*)\z)");
    return !key.contains(others);
}

QString firstSet(const QStringList& names, const QProcessEnvironment& environment) {
    const auto found =
        std::ranges::find_if(names, [&](const QString& name) { return !environment.value(name).isEmpty(); });
    return found == names.end() ? QString() : *found;
}

bool isExempt(const QUrl& url, const QString& noProxy) {
    static const QRegularExpression separator(R"([,\s]+)");
    static const QRegularExpression wildcard(R"(\A\*?\.)");
    return std::ranges::any_of(noProxy.toLower().split(separator, Qt::SkipEmptyParts), [&](QString entry) {
        const QString host = '.' + url.host();
        const QString domain = '.' + entry.remove(wildcard);
        return entry == "*" || host.endsWith(domain) ||
               (host + ':' + QString::number(url.port(443))).endsWith(domain) ||
               QHostAddress(url.host()).isInSubnet(QHostAddress::parseSubnet(entry));
    });
}

} // namespace

QByteArrayList Endpoint::secrets() const {
    if (password.isEmpty())
        return {};
    return {(user + ':' + password).toUtf8().toBase64(), QUrl::toPercentEncoding(password),
            password.toUtf8()};
}

NetworkSettings NetworkSettings::load() {
    const QMultiMap<QString, QString> written = rawSettings();
    const QStringList known{"proxy/address", "proxy/user", "mirror/address", "mirror/user"};
    for (const QString& key : written.uniqueKeys()) {
        if (!known.contains(key) && mayBeMeantForNetwork(key))
            throw Error(Message::tr("In %1, “%2” is not a setting. Those of the network are: %3.")
                            .arg(settingsFile(), key, known.join(", ")));
        if (known.contains(key) && written.count(key, written.value(key)) != written.count(key))
            throw Error(
                Message::tr("In %1, %2 is given twice, with different values.").arg(settingsFile(), key));
    }
    NetworkSettings settings;
    for (Endpoint* endpoint : {&settings.proxy, &settings.mirror}) {
        const QString key = endpoint->id + "/address";
        // The value is not quoted, as it may hold a password.
        if (const QString problem = problemWithAddress(written.value(key), endpoint == &settings.mirror);
            !problem.isEmpty())
            throw Error(Message::tr("In %1, %2 cannot be used. %3").arg(settingsFile(), key, problem));
        endpoint->address = QUrl(written.value(key));
        endpoint->user = written.value(endpoint->id + "/user");
    }
    return settings;
}

void NetworkSettings::save() const {
    QMap<QString, QString> values;
    for (const Endpoint* endpoint : {&proxy, &mirror}) {
        values[endpoint->id + "/address"] = endpoint->address.toString(QUrl::RemoveUserInfo);
        values[endpoint->id + "/user"] = endpoint->user;
    }
    saveSettings(values);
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

std::optional<QUrl> inheritedProxy(const QUrl& url, const QProcessEnvironment& environment) {
    const QString name = firstSet({"https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY"}, environment);
    if (name.isEmpty())
        return std::nullopt;
    if (isOnThisMachine(url) ||
        isExempt(url, environment.value(firstSet({"no_proxy", "NO_PROXY"}, environment))))
        return QUrl();
    const QString value = environment.value(name).trimmed();
    const QUrl proxy(value.contains("://") ? value : "http://" + value);
    if (!proxy.isValid() || proxy.host().isEmpty() ||
        !QStringList{"http", "socks5", "socks5h"}.contains(proxy.scheme()))
        throw Error(Message::tr("The variable %1 cannot be used. %2")
                        .arg(name, Message::tr("A proxy's address looks like http://proxy.example:3128.")));
    return proxy;
}

QString problemWithAddress(const QString& text, bool isMirror) {
    const QUrl url(text, QUrl::StrictMode);
    if (text.isEmpty())
        return {};
    if (!url.userInfo().isEmpty())
        return Tr::tr(
            "Put the user and the password in their own fields, so that the password goes to the keychain.");
    if (isMirror) {
        const bool isFolder = url.isValid() && isSafeToDownload(url) && !url.hasQuery() && !url.hasFragment();
        return isFolder ? QString() : Tr::tr("A mirror's address looks like https://mirror.example/files.");
    }
    const bool isProxy = url.isValid() && url.scheme() == "http" && !url.host().isEmpty() && url.port() > 0;
    return isProxy ? QString() : Tr::tr("A proxy's address looks like http://proxy.example:3128.");
}

bool isSafeToDownload(const QUrl& url) {
    return !url.host().isEmpty() &&
           (url.scheme() == "https" || (url.scheme() == "http" && isOnThisMachine(url)));
}

} // namespace wheelwright
