#pragma once

#include <QMap>
#include <QTcpServer>
#include <QUrl>

namespace wheelwright {

// An HTTP server on 127.0.0.1. As a proxy it answers from its own files, and forwards nothing.
class LoopbackServer {
public:
    struct Request {
        QByteArray target;                    // a path, or a whole address when it is asked as a proxy
        QMap<QByteArray, QByteArray> headers; // by lower-case name
    };

    LoopbackServer();

    QString url(const QString& path = {}) const;

    QMap<QString, QByteArray> files; // by path
    QMap<QString, QString> redirects;
    QByteArray login; // "user:password"
    QByteArray proxyLogin;
    bool knowsRanges = true;
    qsizetype cutAfter = -1;  // each answer breaks off after this many bytes
    qsizetype neverPast = -1; // and at this offset in the file
    bool stalls = false;      // instead of closing the connection

    QList<Request> requests;
    int connections = 0;

private:
    void answer(QTcpSocket& socket, const Request& request);

    QTcpServer m_server;
};

QByteArray sha256Of(const QByteArray& content);

} // namespace wheelwright
