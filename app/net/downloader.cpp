#include "net/downloader.h"

#include "base/error.h"
#include "base/files.h"

#include <QAuthenticator>
#include <QFileInfo>
#include <QLockFile>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTextStream>

namespace wheelwright {
namespace {

constexpr int stallLimitMs = 60'000;
constexpr int fruitlessTryLimit = 3;
constexpr int redirectLimit = 20;

int httpStatus(const QNetworkReply& reply) {
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

// Of the answer's body, or 0 where the server does not say.
qint64 announcedLength(const QNetworkReply& reply) {
    return reply.header(QNetworkRequest::ContentLengthHeader).toLongLong();
}

// Qt sends a login as Latin-1, where servers and the build's other tools use UTF-8.
QString sentAsUtf8(const QString& text) {
    return QString::fromLatin1(text.toUtf8());
}

Error failure(const QUrl& url, const Message& cause) {
    return Error(Message::tr("Cannot download %1: %2").arg(url.toString(), cause));
}

Error failure(const QUrl& url, const QNetworkReply& reply) {
    Message cause = Message::verbatim(reply.errorString());
    if (reply.error() == QNetworkReply::NoError && httpStatus(reply) < 300)
        cause = Message::tr("the connection keeps breaking off.");
    else if (reply.error() == QNetworkReply::ProxyAuthenticationRequiredError)
        cause = Message::tr("the proxy wants a user and a password, or did not accept them.");
    else if (reply.error() == QNetworkReply::AuthenticationRequiredError)
        cause = Message::tr("the server wants a user and a password, or did not accept them.");
    else if (reply.error() == QNetworkReply::OperationCanceledError)
        cause = Message::tr("nothing arrived for a minute.");
    else if (httpStatus(reply) >= 300)
        cause = Message::tr("the server answered %1 %2.")
                    .arg(QString::number(httpStatus(reply)))
                    .arg(reply.attribute(QNetworkRequest::HttpReasonPhraseAttribute).toString());
    return failure(url, cause);
}

// Empty where the folder of archives does not have it.
QString localCopy(const Download& download, const QString& url) {
    const QString path = download.localFolder + '/' + url.section('/', -1);
    return !download.localFolder.isEmpty() && QFileInfo(path).isFile() ? path : QString();
}

QString checksumIn(const QByteArray& content, const QString& source) {
    static const QRegularExpression digest(R"(\A\s*([0-9a-f]{64})\b)");
    const auto match = digest.match(QTextStream(content).readAll().toLower());
    if (!match.hasMatch())
        throw Error(Message::tr("%1 does not hold a SHA-256 checksum.").arg(source));
    return match.captured(1);
}

} // namespace

Downloader::Downloader(NetworkSettings settings, const Control& control)
    : m_settings(std::move(settings)), m_control(control) {
    const Endpoint& proxy = m_settings.proxy;
    if (proxy.address.isEmpty())
        QNetworkProxyFactory::setUseSystemConfiguration(true);
    else
        m_network.setProxy({QNetworkProxy::HttpProxy, proxy.address.host(),
                            static_cast<quint16>(proxy.address.port(80)), sentAsUtf8(proxy.user),
                            sentAsUtf8(proxy.password)});

    QObject::connect(&m_network, &QNetworkAccessManager::authenticationRequired, &m_network,
                     [this](QNetworkReply* reply, QAuthenticator* authenticator) {
                         // Once, and only to the mirror itself, not to where it redirects.
                         const Endpoint& mirror = m_settings.mirror;
                         if (!mirror.user.isEmpty() &&
                             reply->url().authority() == mirror.address.authority() &&
                             !reply->property("authenticated").toBool()) {
                             reply->setProperty("authenticated", true);
                             authenticator->setUser(sentAsUtf8(mirror.user));
                             authenticator->setPassword(sentAsUtf8(mirror.password));
                         }
                     });
}

// Redirects are followed here, so that each address is held to the rule about HTTPS.
std::unique_ptr<QNetworkReply> Downloader::get(const QUrl& url, qint64 from, const Receiver& receive) {
    QNetworkRequest request;
    request.setTransferTimeout(stallLimitMs);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setRawHeader("Accept-Encoding", "identity");
    if (from > 0)
        request.setRawHeader("Range", "bytes=" + QByteArray::number(from) + '-');

    QUrl next = url;
    for (int redirects = 0; redirects <= redirectLimit; ++redirects) {
        // A server out there has no business sending us to a port of this machine.
        if (!isSafeToDownload(next) || (request.url().scheme() == "https" && next.scheme() != "https"))
            throw failure(next, Message::tr("only HTTPS is allowed."));
        request.setUrl(next);
        std::unique_ptr<QNetworkReply> reply(m_network.get(request));
        QEventLoop loop;
        QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
        if (receive)
            QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, [&] { receive(*reply); });
        m_control.wait(loop);
        if (httpStatus(*reply) / 100 != 3 || !reply->hasRawHeader("Location"))
            return reply;
        next = next.resolved(QUrl::fromEncoded(reply->rawHeader("Location")));
    }
    throw failure(url, Message::tr("the server's redirects never reach a file."));
}

QString Downloader::publishedChecksum(const Download& download) {
    if (!download.sha256.isEmpty() || download.sha256Url.isEmpty())
        return download.sha256;
    if (const QString local = localCopy(download, download.sha256Url); !local.isEmpty())
        return checksumIn(readFile(local, mebibyte), local);
    const QUrl url = m_settings.locate(download.sha256Url);
    const auto reply = get(url, 0);
    if (reply->error() != QNetworkReply::NoError)
        throw failure(url, *reply);
    return checksumIn(reply->read(4096), url.toString());
}

void Downloader::transfer(const QUrl& url, const QString& partPath, const Progress& progress) {
    QFile part(partPath);
    if (!part.open(QIODevice::Append | QIODevice::Unbuffered))
        throw Error(Message::tr("Cannot write %1: %2").arg(partPath, part.errorString()));
    qint64 furthest = part.size();
    for (int fruitless = 1;; ++fruitless) {
        qint64 from = part.size();
        const auto reply = get(url, from, [&](QNetworkReply& answer) {
            const QByteArray bytes = answer.readAll();
            if (httpStatus(answer) / 100 != 2)
                return;
            if (httpStatus(answer) != 206 && std::exchange(from, 0) > 0) // the server cannot resume
                part.resize(0);
            if (part.write(bytes) != bytes.size())
                answer.abort();
            const qint64 length = announcedLength(answer);
            progress(part.size(), length > 0 ? from + length : 0);
        });

        if (part.error() != QFile::NoError)
            throw Error(Message::tr("Cannot write %1: %2").arg(partPath, part.errorString()));
        const int status = httpStatus(*reply);
        // Qt takes a cut for the end when the server has said that it will close the connection.
        const qint64 length = announcedLength(*reply);
        if (reply->error() == QNetworkReply::NoError && status / 100 == 2 &&
            (length == 0 || part.size() == (status == 206 ? from : 0) + length))
            return;
        if (status == 416) // what we have is not a beginning of this file
            part.resize(0);
        if (part.size() > furthest)
            fruitless = 0;
        furthest = std::max(furthest, part.size());
        if (fruitless >= fruitlessTryLimit || (status / 100 == 4 && status != 416))
            throw failure(url, *reply);
    }
}

void Downloader::fetch(const Download& download, const Progress& progress) {
    makeFolder(QFileInfo(download.file).path());
    QLockFile lock(download.file + ".lock"); // another build may want the same file
    lock.setStaleLockTime(0);
    while (!lock.tryLock(200) && lock.error() == QLockFile::LockFailedError)
        m_control.checkpoint();
    if (QFileInfo::exists(download.file) &&
        (download.sha256.isEmpty() || sha256OfFile(download.file) == download.sha256))
        return;

    const QUrl url = m_settings.locate(download.url);
    const QString part = download.file + ".part";
    const QString local = localCopy(download, download.url);
    const QString expected = publishedChecksum(download);
    for (bool resumes = QFileInfo(part).size() > 0;; resumes = false) {
        if (local.isEmpty())
            transfer(url, part, progress);
        else
            copyFile(local, part);
        const QString actual = sha256OfFile(part);
        if (expected.isEmpty() || actual == expected)
            break;
        QFile::remove(part);
        if (!resumes) // otherwise the old part may be to blame
            throw Error(Message::tr("%1 was not used, because its SHA-256 is %2 and should be %3.")
                            .arg(local.isEmpty() ? url.toString() : local, actual, expected));
    }
    movePath(part, download.file);
}

} // namespace wheelwright
