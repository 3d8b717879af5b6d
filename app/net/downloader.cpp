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

// Messages go into the journal, and an address may carry a login or a signature.
QString shown(const QUrl& url) {
    return url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
}

QNetworkProxy proxyAt(const QUrl& address, const QString& user, const QString& password) {
    if (address.isEmpty())
        return {QNetworkProxy::NoProxy};
    const bool isHttp = address.scheme() == "http";
    return {isHttp ? QNetworkProxy::HttpProxy : QNetworkProxy::Socks5Proxy, address.host(),
            static_cast<quint16>(address.port(isHttp ? 80 : 1080)), sentAsUtf8(user), sentAsUtf8(password)};
}

Error failure(const QUrl& url, const Message& cause) {
    return Error(Message::tr("Cannot download %1: %2").arg(shown(url), cause));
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

Error wrongChecksum(const QString& source, const QString& actual, const QString& expected) {
    return Error(Message::tr("%1 was not used, because its SHA-256 is %2 and should be %3.")
                     .arg(source, actual, expected));
}

// Holds the SHA-256 that a file had when it arrived, where the recipe gives none.
QString receiptOf(const QString& file) {
    return file + ".received";
}

bool isIntact(const QString& file, const QString& pinned) {
    if (!QFileInfo::exists(file))
        return false;
    if (!pinned.isEmpty())
        return sha256OfFile(file) == pinned;
    return QFileInfo::exists(receiptOf(file)) &&
           readFile(receiptOf(file), mebibyte).trimmed() == sha256OfFile(file).toLatin1();
}

} // namespace

Downloader::Downloader(NetworkSettings settings, const Control& control)
    : m_settings(std::move(settings)), m_control(control) {
    QNetworkProxyFactory::setUseSystemConfiguration(true);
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

// Qt reads the proxy variables too, but connects directly where it does not understand them.
std::optional<QNetworkProxy> proxyFor(const QUrl& url, const NetworkSettings& settings) {
    if (const Endpoint& proxy = settings.proxy; !proxy.address.isEmpty())
        return proxyAt(proxy.address, proxy.user, proxy.password);
    if (const auto named = inheritedProxy(url, QProcessEnvironment::systemEnvironment()))
        return proxyAt(*named, named->userName(), named->password());
    return std::nullopt;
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
        // An HTTPS server must not redirect to plain HTTP, not even on this machine.
        if (!isSafeToDownload(next) || (request.url().scheme() == "https" && next.scheme() != "https"))
            throw failure(next, Message::tr("only HTTPS is allowed."));
        if (const auto proxy = proxyFor(next, m_settings))
            m_network.setProxy(*proxy);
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
    const QUrl url = m_settings.locate(download.sha256Url);
    const auto reply = get(url, 0);
    if (reply->error() != QNetworkReply::NoError)
        throw failure(url, *reply);
    return checksumIn(reply->read(4096), shown(url));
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
    if (const QString local = localCopy(download, download.url); !local.isEmpty())
        return linkTo(local, download);
    if (QFileInfo(download.file).isSymLink()) // to a file that has left the folder of archives
        QFile::remove(download.file);
    if (isIntact(download.file, download.sha256))
        return;

    const QString part = download.file + ".part";
    QString actual;
    if (isIntact(download.sharedFile, download.sha256)) {
        copyFile(download.sharedFile, part);
        actual = sha256OfFile(part);
    } else {
        actual = transferChecked(download, part, progress);
    }
    if (download.sha256.isEmpty())
        writeFile(receiptOf(download.file), actual.toLatin1() + '\n');
    movePath(part, download.file);
}

// A link and not a copy, so that whatever reads it later sees a corrected file.
void Downloader::linkTo(const QString& local, const Download& download) {
    QFile::remove(download.file);
    QString expected;
    if (const QString beside = localCopy(download, download.sha256Url); !beside.isEmpty())
        expected = checksumIn(readFile(beside, mebibyte), beside);
    else if (!download.trustsLocalFile)
        expected = publishedChecksum(download);
    if (!expected.isEmpty()) {
        if (const QString actual = sha256OfFile(local); actual != expected)
            throw wrongChecksum(local, actual, expected);
    }
    if (QFile target(local); !target.link(download.file))
        throw Error(Message::tr("Cannot write %1: %2").arg(download.file, target.errorString()));
}

QString Downloader::transferChecked(const Download& download, const QString& part, const Progress& progress) {
    const QUrl url = m_settings.locate(download.url);
    const QString expected = publishedChecksum(download);
    for (bool resumes = QFileInfo(part).size() > 0;; resumes = false) {
        transfer(url, part, progress);
        QString actual = sha256OfFile(part);
        if (expected.isEmpty() || actual == expected)
            return actual;
        QFile::remove(part);
        if (!resumes) // otherwise the old part may be to blame
            throw wrongChecksum(shown(url), actual, expected);
    }
}

} // namespace wheelwright
