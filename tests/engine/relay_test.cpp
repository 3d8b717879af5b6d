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

#include <nghttp2/nghttp2.h>

#include <unistd.h>

using namespace wheelwright;

namespace {

const QByteArray http2Preface = NGHTTP2_CLIENT_MAGIC;

QByteArray frame(const char* typeAndFlags, int stream, const QByteArray& payload) {
    return QByteArray(2, '\0') + static_cast<char>(payload.size()) + QByteArray::fromHex(typeAndFlags) +
           QByteArray(3, '\0') + static_cast<char>(stream) + payload;
}

QStringList headersIn(QByteArray block, nghttp2_hd_inflater* inflater) {
    QStringList headers;
    for (int flags = 0; !(flags & NGHTTP2_HD_INFLATE_FINAL);) {
        nghttp2_nv field{};
        const ssize_t used = nghttp2_hd_inflate_hd2(inflater, &field, &flags,
                                                    reinterpret_cast<const uint8_t*>(block.constData()),
                                                    static_cast<size_t>(block.size()), 1);
        if (used < 0)
            return {"damaged"};
        if (flags & NGHTTP2_HD_INFLATE_EMIT)
            headers << QString::fromStdString(std::string(field.name, field.name + field.namelen) + '=' +
                                              std::string(field.value, field.value + field.valuelen));
        block.remove(0, used);
    }
    nghttp2_hd_inflate_end_headers(inflater);
    return headers;
}

// Describes in words what these short frames carry on each stream.
QMap<int, QString> streamsIn(QByteArray frames) {
    nghttp2_hd_inflater* inflater = nullptr;
    nghttp2_hd_inflate_new(&inflater);
    QMap<int, QString> streams;
    while (frames.size() >= 9) {
        const QByteArray payload = frames.mid(9, static_cast<uchar>(frames[2]));
        const char type = frames[3];
        QStringList words;
        if (type == NGHTTP2_HEADERS)
            words = headersIn(payload, inflater);
        else if (type == NGHTTP2_DATA && !payload.isEmpty())
            words << payload;
        else if (type == NGHTTP2_RST_STREAM || type == NGHTTP2_GOAWAY)
            words << (type == NGHTTP2_GOAWAY ? "GOAWAY" : "RESET");
        if (type <= NGHTTP2_HEADERS && (frames[4] & NGHTTP2_FLAG_END_STREAM))
            words << "END";
        if (!words.isEmpty())
            streams[frames[8]] = (streams[frames[8]] + ' ' + words.join(' ')).trimmed();
        frames.remove(0, 9 + payload.size());
    }
    nghttp2_hd_inflate_del(inflater);
    return streams;
}

} // namespace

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

    // The requests are based on RFC 7541, C.3. The second takes its authority from the first's table.
    void rewritesHttp2InPiecesOfAnySize() {
        const QByteArray sent = http2Preface + frame("0400", 0, {}) +
                                frame("0104", 1, "\x82\x86\x84\x41\x0fwww.example.com") +
                                frame("0001", 1, "data") + frame("0109", 3, "\x01\x82\x86\x84\xbe\x58-") +
                                frame("0904", 3, "\x08no-cache");
        const auto rewriter = makeRewriter(QUrl("grpcs://x.invalid:1"), {"k", "v"});
        QByteArray received;
        // Debian 12's nghttp2 counts each piece of a CONTINUATION's header as a frame, and allows only eight.
        for (qsizetype at = 0, size = 1; at < sent.size(); at += size, size = size % 3 + 1)
            received += rewriter->rewrite(sent.mid(at, size)).value();
        QVERIFY(received.startsWith(http2Preface));
        const QString start = ":scheme=https :authority=x.invalid:1 :method=GET :path=/ ";
        QCOMPARE(
            streamsIn(received.mid(http2Preface.size())),
            (QMap<int, QString>{{1, start + "k=v data END"}, {3, start + "cache-control=no-cache k=v END"}}));

        // A header that is not in the table ends the connection, and nothing of it reaches the server.
        QCOMPARE(rewriter->rewrite(frame("0104", 5, "\xc5")).value_or(""), "");
        VERIFY_CONTAINS(streamsIn(rewriter->answer({}).value()).value(0), "GOAWAY");
        QVERIFY(!makeRewriter(QUrl("grpc://x.invalid:1"), {})->rewrite("GET / HTTP/1.1\r\n\r\n"));
    }

    void passesOnAnswersTrailersAndResets() {
        const auto rewriter = makeRewriter(QUrl("grpc://x.invalid:1"), {"k", "v"});
        QByteArray sent = http2Preface + frame("0400", 0, {});
        for (const int stream : {1, 3, 5})
            sent += frame("0104", stream, "\x83\x86\x84\x01\x01x");
        QByteArray toServer = rewriter->rewrite(sent).value().mid(http2Preface.size());
        const QByteArray noError(4, '\0');
        const QByteArray answers = frame("0400", 0, {}) + frame("0104", 1, "\x88") +
                                   frame("0000", 1, "result") +
                                   frame("0105", 1,
                                         "\x10\x0bgrpc-status\x01"
                                         "0") +
                                   frame("0300", 1, noError) + frame("0300", 3, noError);
        QCOMPARE(streamsIn(rewriter->answer(answers).value()),
                 (QMap<int, QString>{{1, ":status=200 result grpc-status=0 END"}, {3, "RESET"}}));
        toServer += rewriter->rewrite(frame("0300", 5, QByteArray::fromHex("00000008"))).value();
        QVERIFY(streamsIn(toServer).value(5).endsWith("RESET"));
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
