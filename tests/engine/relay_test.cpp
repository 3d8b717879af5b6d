// The relay that adds a secret to Bazel's requests. Every server here is the test's own, on loopback.
#include "base/files.h"
#include "net/remote_relay.h"
#include "net/remote_requests.h"
#include "support/remote_servers.h"
#include "support/run_command.h"
#include "support/sandbox.h"
#include "support/text_checks.h"

#include <QTcpSocket>
#include <QTest>

#include <unistd.h>

using namespace wheelwright;

class RelayTest : public QObject {
    Q_OBJECT

private slots:

    void relaysLargeFilesOverTls() {
        const NginxCache nginx;
        const RemoteRelay relay(
            serverOf(withTls(withLogin(nginx.url("https", "/cache")), nginx), NginxCache::password));
        QByteArray content;
        while (content.size() < 8 * mebibyte)
            content += QByteArray::number(content.size()) + "\r\n\r\n";
        const QString url = relay.address().toString() + "/cas/large";
        const Sandbox sandbox;
        const QString client =
            "import sys, urllib.request as r\n"
            "o = r.build_opener(r.ProxyHandler({})); data = open(sys.argv[2], 'rb').read()\n"
            "o.open(r.Request(sys.argv[1], data, method='PUT'))\n"
            "assert o.open(sys.argv[1]).read() == data";
        VERIFY_STATUS(runCommand({"/usr/bin/python3", "-c", client, url, sandbox.write("large", content)}),
                      0);
        QCOMPARE(nginx.requests().first(), "PUT /cache/cas/large 201 localhost");
    }

    void takesNoMoreThanAPausedBazelReads() {
        QTcpServer origin;
        QVERIFY(origin.listen(QHostAddress::LocalHost));
        const RemoteRelay relay(
            serverOf(withLogin("http://127.0.0.1:" + QString::number(origin.serverPort())), "pw"));
        QTcpSocket bazel;
        bazel.setReadBufferSize(mebibyte);
        bazel.connectToHost(QHostAddress::LocalHost, relay.address().port());
        QVERIFY(eventually([&] { return origin.hasPendingConnections(); }));
        QTcpSocket& server = *origin.nextPendingConnection();

        // Far more than the kernel's buffers hold. Each turn of the event loop would move some of it.
        constexpr qint64 whole = 128 * mebibyte;
        server.write(QByteArray(whole, 'x'));
        server.disconnectFromHost();
        for (int turn = 0; turn < 20'000; ++turn)
            QCoreApplication::processEvents();
        QVERIFY(server.bytesToWrite() > whole / 4);

        qint64 received = bazel.readAll().size();
        connect(&bazel, &QIODevice::readyRead, this, [&] { received += bazel.readAll().size(); });
        QVERIFY(eventually([&] { return bazel.state() == QAbstractSocket::UnconnectedState; }));
        QCOMPARE(received, whole);
    }

    void relaysGrpcOverTls() {
        const NginxCache nginx;
        nginx.setCapabilities(cacheCapabilities);
        const RemoteRelay relay(serverOf(withTls(withKey(nginx.url("grpcs")), nginx), NginxCache::key));
        VERIFY_CONTAINS(outcomeOf({relay.address().toString()}), "works");
        QVERIFY(
            eventually([&] { return !nginx.requests().isEmpty(); })); // it notes one after it has answered
        QVERIFY(nginx.requests().last().endsWith("GetCapabilities 200 localhost"));
    }

    // The requests are those of RFC 7541, C.3. The second takes its authority from the first's table.
    void rewritesHttp2InPiecesOfAnySize() {
        const QByteArray preface = "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n";
        const auto frame = [](const char* typeAndFlags, const QByteArray& payload) {
            return QByteArray(2, '\0') + static_cast<char>(payload.size()) +
                   QByteArray::fromHex(typeAndFlags) + QByteArray::fromHex("00000001") + payload;
        };
        const QByteArray sent = preface + frame("0104", "\x82\x86\x84\x41\x0fwww.example.com") +
                                frame("0001", "data") + frame("0109", "\x01\x82\x86\x84\xbe\x58-") +
                                frame("0904", "\x08no-cache");
        const QByteArray start = "\x82\x87\x84\x01\x0bx.invalid:1";
        const QByteArray key = "\x10\x01k\x01v";
        const auto rewriter = makeRewriter(QUrl("grpcs://x.invalid:1"), {"k", "v"});
        QByteArray received;
        for (const char byte : sent)
            received += rewriter->rewrite(QByteArray(1, byte)).value();
        QCOMPARE(received, preface + frame("0104", start + key) + frame("0001", "data") +
                               frame("0105", start + "\x0f\x09\x08no-cache" + key));
        QVERIFY(!rewriter->rewrite(frame("0104", "\xc5")));
    }

    void relaysNothingForABrowser() {
        const auto passes = [](const QByteArray& headers) {
            return makeRewriter(QUrl("http://x.invalid"), {"k", "v"})
                ->rewrite("GET /ac/1 HTTP/1.1\r\n" + headers + "\r\n\r\n")
                .value_or("no");
        };
        QCOMPARE(passes("Host: 127.0.0.1:80"), "GET /ac/1 HTTP/1.1\r\nhost: x.invalid\r\nk: v\r\n\r\n");
        QCOMPARE(passes("Host: page.invalid"), "no");
        QCOMPARE(passes("Host: 127.0.0.1:80\r\nOrigin: null"), "no");
    }

    void relaysNothingForAnotherUser() {
        if (geteuid() != 0)
            QSKIP("Only root can open a socket as another user.");
        const NginxCache nginx;
        const RemoteRelay relay(serverOf(withLogin(nginx.url("http", "/cache")), NginxCache::password));
        const auto answerTo = [&](uid_t user) {
            QTcpSocket socket;
            const bool switched = seteuid(user) == 0;
            socket.bind(QHostAddress::LocalHost);
            if (!switched || seteuid(0) != 0)
                return QByteArray("cannot switch users");
            socket.connectToHost(QHostAddress::LocalHost, relay.address().port());
            socket.write("GET /cache/ac/1 HTTP/1.1\r\nConnection: close\r\n\r\n");
            eventually([&] { return socket.state() == QAbstractSocket::UnconnectedState; });
            return socket.readAll().left(12);
        };
        QCOMPARE(answerTo(0), "HTTP/1.1 404");
        QCOMPARE(answerTo(65534), "");
        QCOMPARE(nginx.requests().size(), 1);
    }
};

QTEST_GUILESS_MAIN(RelayTest)
#include "relay_test.moc"
