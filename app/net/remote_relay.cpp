#include "net/remote_relay.h"

#include "base/error.h"
#include "base/files.h"
#include "net/remote_requests.h"
#include "resolve/remote.h"

#include <QFile>
#include <QNetworkProxy>
#include <QSslSocket>

#include <unistd.h>

namespace wheelwright {
namespace {

// Neither side is read faster than the other takes it. A paused Bazel takes nothing.
constexpr qint64 relayBacklog = mebibyte / 2;

// The kernel's tables name the owner of the connection's other end. Java's is an IPv6 socket.
bool comesFromThisUser(const QTcpSocket& socket) {
    const auto loopbackAt = [](quint16 port) {
        return "0100007F:" + QByteArray::number(port, 16).toUpper().rightJustified(4, '0');
    };
    const QByteArray theirs = loopbackAt(socket.peerPort());
    const QByteArray ours = loopbackAt(socket.localPort());
    // Each table is read twice, since one that changes while it is read may skip a row.
    for (const char* name : {"tcp6", "tcp", "tcp6", "tcp"}) {
        QFile table(QString("/proc/net/") + name);
        if (!table.open(QIODevice::ReadOnly))
            continue;
        for (const QByteArray& row : table.readAll().split('\n')) {
            const QByteArrayList columns = row.simplified().split(' ');
            const bool isEstablished = columns.value(3) == "01"; // a closed one is listed as root's
            if (isEstablished && columns[1].endsWith(theirs) && columns[2].endsWith(ours))
                return columns.value(7) == QByteArray::number(geteuid());
        }
    }
    return false;
}

} // namespace

RemoteRelay::RemoteRelay(const RemoteServer& server)
    : m_target(server.endpoint.address), m_header(server.authorisation()) {
    if (usesTls(m_target))
        m_tls = server.tls();
    m_listener.setProxy(QNetworkProxy::NoProxy);
    if (!m_listener.listen(QHostAddress::LocalHost))
        throw Error(Message::tr("Cannot use %1: %2").arg(m_target.toString(), m_listener.errorString()));
    QObject::connect(&m_listener, &QTcpServer::newConnection, &m_listener, [this] {
        while (QTcpSocket* bazel = m_listener.nextPendingConnection()) {
            if (comesFromThisUser(*bazel))
                serve(bazel);
            else
                bazel->deleteLater();
        }
    });
}

QUrl RemoteRelay::address() const {
    QUrl address = m_target;
    address.setScheme(isGrpc(m_target) ? "grpc" : "http");
    address.setHost("127.0.0.1");
    address.setPort(m_listener.serverPort());
    return address;
}

void RemoteRelay::serve(QTcpSocket* bazel) const {
    auto* server = new QSslSocket(bazel);
    const std::shared_ptr<RequestRewriter> rewriter = makeRewriter(m_target, m_header);
    const auto pass = [bazel, server, rewriter](const QByteArray& fromBazel, const QByteArray& fromServer) {
        const auto send = [bazel](QTcpSocket* to, const std::optional<QByteArray>& bytes) {
            if (!bytes)
                bazel->abort();
            else if (!bytes->isEmpty() && to->isWritable())
                to->write(*bytes);
        };
        send(server, rewriter->rewrite(fromBazel));
        send(bazel, rewriter->answer(fromServer));
        // In HTTP/2 an answer can release more of a request, and sending that lets Bazel send more in turn.
        send(server, rewriter->rewrite({}));
        send(bazel, rewriter->answer({}));
    };
    const auto waitingIn = [](QTcpSocket* from) {
        return from->bytesAvailable() > 0 ? from->readAll() : QByteArray();
    };
    const auto passWhatFits = [=] {
        const bool serverHasRoom =
            server->isWritable() && server->bytesToWrite() + server->encryptedBytesToWrite() <= relayBacklog;
        pass(serverHasRoom ? waitingIn(bazel) : QByteArray(),
             bazel->bytesToWrite() <= relayBacklog ? waitingIn(server) : QByteArray());
    };
    const auto hangUp = [=] {
        pass({}, waitingIn(server));
        bazel->disconnectFromHost();
    };
    QObject::connect(bazel, &QIODevice::readyRead, server, passWhatFits);
    QObject::connect(server, &QIODevice::bytesWritten, bazel, passWhatFits);
    QObject::connect(server, &QSslSocket::encryptedBytesWritten, bazel, passWhatFits);
    QObject::connect(server, &QIODevice::readyRead, bazel, passWhatFits);
    QObject::connect(bazel, &QIODevice::bytesWritten, server, passWhatFits);
    // These are queued so that the server's last bytes have arrived, and so that none fires while the sockets
    // are being destroyed.
    QObject::connect(server, &QAbstractSocket::disconnected, bazel, hangUp, Qt::QueuedConnection);
    QObject::connect(server, &QAbstractSocket::errorOccurred, bazel, hangUp, Qt::QueuedConnection);
    QObject::connect(bazel, &QAbstractSocket::disconnected, bazel, &QObject::deleteLater);
    QObject::connect(server, &QAbstractSocket::connected, server,
                     [server] { server->setSocketOption(QAbstractSocket::LowDelayOption, 1); });
    bazel->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    bazel->setReadBufferSize(relayBacklog);
    server->setReadBufferSize(relayBacklog);

    server->setProxy(QNetworkProxy::NoProxy); // Bazel uses no proxy for these servers either
    const auto port = static_cast<quint16>(portOf(m_target));
    if (usesTls(m_target)) {
        server->setSslConfiguration(m_tls);
        server->connectToHostEncrypted(m_target.host(), port);
    } else {
        server->connectToHost(m_target.host(), port);
    }
}

} // namespace wheelwright
