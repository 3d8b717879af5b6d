#include "net/site_probe.h"

#include "base/error.h"
#include "net/downloader.h"

#include <QNetworkReply>

namespace wheelwright {

void probeSite(const QUrl& site, QObject* context, const std::function<void(const QString&)>& done) {
    constexpr int patienceMs = 10'000;
    std::optional<QNetworkProxy> proxy;
    try {
        proxy = proxyFor(site, NetworkSettings::load());
    } catch (const Error& error) {
        return done(error.message());
    }
    auto* network = new QNetworkAccessManager(context);
    if (proxy)
        network->setProxy(*proxy);
    QNetworkRequest request(site);
    request.setTransferTimeout(patienceMs);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    const QNetworkReply* reply = network->head(request);
    QObject::connect(reply, &QNetworkReply::finished, context, [network, reply, done] {
        network->deleteLater();
        // A proxy that wants its password gets it from the build, and tells nothing of the site now.
        if (reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).isValid() ||
            reply->error() == QNetworkReply::ProxyAuthenticationRequiredError)
            done({});
        else if (reply->error() == QNetworkReply::OperationCanceledError)
            done(Tr::tr("It did not answer in time."));
        else
            done(reply->errorString());
    });
}

} // namespace wheelwright
