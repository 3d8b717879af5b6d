#include "support/loopback_server.h"

#include "base/error.h"

#include <QCryptographicHash>
#include <QTcpSocket>

namespace wheelwright {
namespace {

LoopbackServer::Request parse(const QByteArray& head) {
    const QByteArrayList lines = head.trimmed().split('\n');
    LoopbackServer::Request request{lines.first().split(' ').value(1)};
    for (const QByteArray& line : lines.mid(1)) {
        const qsizetype colon = line.indexOf(':');
        request.headers[line.left(colon).toLower()] = line.mid(colon + 1).trimmed();
    }
    return request;
}

QByteArray head(const QByteArray& statusAndHeaders, qsizetype length = 0) {
    return "HTTP/1.1 " + statusAndHeaders + "\r\nContent-Length: " + QByteArray::number(length) +
           "\r\nConnection: close\r\n\r\n";
}

bool admits(const QByteArray& login, const QByteArray& header) {
    return login.isEmpty() || header == "Basic " + login.toBase64();
}

} // namespace

LoopbackServer::LoopbackServer() {
    if (!m_server.listen(QHostAddress::LocalHost))
        throw Error(m_server.errorString());
    QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
        while (QTcpSocket* socket = m_server.nextPendingConnection()) {
            ++connections;
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
                if (!socket->peek(socket->bytesAvailable()).endsWith("\r\n\r\n"))
                    return;
                requests << parse(socket->readAll());
                answer(*socket, requests.last());
                if (!stalls)
                    socket->disconnectFromHost();
            });
        }
    });
}

QString LoopbackServer::url(const QString& path) const {
    return "http://127.0.0.1:" + QString::number(m_server.serverPort()) + path;
}

void LoopbackServer::answer(QTcpSocket& socket, const Request& request) {
    const QString path = QUrl::fromEncoded(request.target).path();
    const QByteArray range = knowsRanges ? request.headers["range"] : QByteArray();
    const qsizetype from = range.isEmpty() ? 0 : range.split('=').last().chopped(1).toLongLong();
    const QByteArray file = files.value(path);
    if (!admits(proxyLogin, request.headers["proxy-authorization"])) {
        socket.write(head("407 Proxy Authentication Required\r\nProxy-Authenticate: Basic realm=\"proxy\""));
    } else if (!admits(login, request.headers["authorization"])) {
        socket.write(head("401 Unauthorized\r\nWWW-Authenticate: Basic realm=\"mirror\""));
    } else if (redirects.contains(path)) {
        socket.write(head("302 Found\r\nLocation: " + redirects[path].toUtf8(), 5) + "moved");
    } else if (!files.contains(path)) {
        socket.write(head("404 Not Found", 7) + "nothing");
    } else if (from > 0 && from >= file.size()) {
        socket.write(head("416 Range Not Satisfiable"));
    } else {
        const QString partial = QString("206 Partial Content\r\nContent-Range: bytes %1-%2/%3")
                                    .arg(from)
                                    .arg(file.size() - 1)
                                    .arg(file.size());
        socket.write(head(from > 0 ? partial.toUtf8() : "200 OK", file.size() - from) +
                     file.mid(0, neverPast).mid(from, cutAfter));
    }
}

QByteArray sha256Of(const QByteArray& content) {
    return QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex();
}

} // namespace wheelwright
