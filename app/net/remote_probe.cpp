#include "net/remote_probe.h"

#include "base/control.h"
#include "base/error.h"
#include "resolve/remote.h"

#include <QCryptographicHash>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>
#include <QtEndian>

#include <google/protobuf/unknown_field_set.h>

namespace wheelwright {
namespace {

using namespace std::chrono_literals;
using VerdictKind = RemoteVerdict::Kind;

constexpr qint64 largestProbeAnswer = 65'536;
constexpr qsizetype grpcPrefixSize = 5; // a flag for compression, and the length

// Qt treats gRPC's trailers as late headers, and then prints a warning about a cache that is not in use.
void suppressTrailerWarnings() {
    static const QtMessageHandler earlier =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (earlier && !text.startsWith("setCachingEnabled:") &&
                !text.contains("caching was enabled after"))
                earlier(type, context, text);
        });
}

// The numbers and the nested messages of one protocol buffer, by field number.
struct ProtobufFields {
    explicit ProtobufFields(const QByteArray& bytes) {
        google::protobuf::UnknownFieldSet fields;
        fields.ParseFromArray(bytes.constData(), static_cast<int>(bytes.size()));
        for (int index = 0; index < fields.field_count(); ++index) {
            const google::protobuf::UnknownField& field = fields.field(index);
            if (field.type() == google::protobuf::UnknownField::TYPE_VARINT)
                numbers[field.number()] = field.varint();
            else if (field.type() == google::protobuf::UnknownField::TYPE_LENGTH_DELIMITED)
                messages[field.number()] = QByteArray::fromStdString(std::string(field.length_delimited()));
        }
    }

    QMap<int, quint64> numbers;
    QMap<int, QByteArray> messages;
};

QByteArray messageWithFirstField(const QByteArray& value) {
    google::protobuf::UnknownFieldSet fields;
    fields.AddLengthDelimited(1, value.toStdString());
    std::string message;
    fields.SerializeToString(&message);
    return QByteArray::fromStdString(message);
}

QByteArray capabilitiesRequest(const QString& instance) {
    const QByteArray message = messageWithFirstField(instance.toUtf8());
    QByteArray prefix(grpcPrefixSize, '\0');
    qToBigEndian(static_cast<quint32>(message.size()), prefix.data() + 1);
    return prefix + message;
}

class RemoteProbe {
public:
    RemoteProbe(const RemoteServer& server, const Control* control)
        : m_server(server), m_address(server.endpoint.address), m_control(control) {
        m_network.setProxy(QNetworkProxy::NoProxy); // Bazel uses no proxy for these servers either
    }

    RemoteVerdict tryHttp() {
        // It is stored under its own checksum, so it cannot be mistaken for a build's file.
        const QByteArray blob = "TF Wheelwright has tested this cache.\n";
        const QString path = "/cas/" + QCryptographicHash::hash(blob, QCryptographicHash::Sha256).toHex();
        const bool uploads = m_server.settings.upload;
        bool stored = false;
        if (uploads) {
            ask("PUT", path, blob);
            if (m_status == 0 || m_status == 401)
                return failure();
            stored = m_status / 100 == 2;
        }
        ask("GET", path);
        if (m_status != 200 && m_status != 404)
            return failure();
        if (m_status == 200 ? m_body != blob : stored)
            return notACache();
        if (uploads && !stored)
            return verdict(VerdictKind::Limited,
                           Message::tr("%1 answers, but takes no uploads. Check the address and your "
                                       "rights, or switch uploading off."));
        return uploads ? verdict(VerdictKind::Works, Message::tr("%1 stored a test file and gave it back."))
                       : answers();
    }

    // The field numbers are those of ServerCapabilities, in the Remote Execution API.
    RemoteVerdict tryGrpc() {
        suppressTrailerWarnings();
        ask("POST", "/build.bazel.remote.execution.v2.Capabilities/GetCapabilities",
            capabilitiesRequest(m_server.settings.instance.trimmed()));

        const QByteArray status = m_reply->rawHeader("grpc-status");
        if (status == "16" || status == "7") // unauthenticated, permission denied
            return refusal();
        if (m_status != 200)
            return failure();
        if (!status.isEmpty() && status != "0")
            return failure("gRPC " + status + ' ' +
                           QUrl::fromPercentEncoding(m_reply->rawHeader("grpc-message")));
        const auto offers = ProtobufFields(m_body.mid(grpcPrefixSize)).messages;
        if (m_server.executes && ProtobufFields(offers.value(2)).numbers.value(2) == 0)
            return verdict(VerdictKind::Failed, Message::tr("%1 answers, but does not run actions."));
        if (!m_server.executes && !offers.contains(1))
            return notACache();
        const auto oldest = ProtobufFields(offers.value(offers.contains(3) ? 3 : 4)).numbers;
        if (std::pair(oldest.value(1), oldest.value(2)) > std::pair<quint64, quint64>(2, 0))
            return verdict(VerdictKind::Limited,
                           Message::tr("%1 answers, but not in version 2.0 of the API, which Bazel 7 and "
                                       "older need."));
        return answers();
    }

private:
    QNetworkRequest requestFor(const QString& path) const {
        QUrl url(m_address.toString(QUrl::FullyEncoded) + path);
        url.setScheme(usesTls(m_address) ? "https" : "http");
        QNetworkRequest request(url);
        // A redirect would take the secret elsewhere, and Bazel follows none.
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
        request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
        request.setAttribute(QNetworkRequest::Http2DirectAttribute, isGrpc(m_address));
        request.setRawHeader("Content-Type",
                             isGrpc(m_address) ? "application/grpc" : "application/octet-stream");
        if (isGrpc(m_address)) {
            request.setRawHeader("TE", "trailers");
            // Bazel names itself in every call, and some servers refuse a call that names no tool.
            request.setRawHeader("build.bazel.remote.execution.v2.requestmetadata-bin",
                                 messageWithFirstField(messageWithFirstField("tf-wheelwright")).toBase64());
        }
        if (usesTls(m_address))
            request.setSslConfiguration(m_server.tls());
        if (const auto header = m_server.authorisation(); !header.name.isEmpty())
            request.setRawHeader(header.name, header.value);
        return request;
    }

    void ask(const QByteArray& method, const QString& path, const QByteArray& body = {}) {
        const QNetworkRequest request = requestFor(path);
        m_reply.reset(body.isEmpty() ? m_network.get(request)
                                     : m_network.sendCustomRequest(request, method, body));
        m_reply->setReadBufferSize(largestProbeAnswer);
        QEventLoop loop;
        QObject::connect(m_reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
        QObject::connect(m_reply.get(), &QNetworkReply::readyRead, &loop, [&] {
            if (m_reply->bytesAvailable() >= largestProbeAnswer)
                loop.quit();
        });
        QTimer::singleShot(15s, &loop, &QEventLoop::quit);
        if (m_control)
            m_control->wait(loop);
        else
            loop.exec();
        m_status = m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        m_body = m_reply->read(largestProbeAnswer);
    }

    RemoteVerdict verdict(VerdictKind kind, const Message& message) const {
        return {kind, message.arg(m_address.toString())};
    }

    RemoteVerdict answers() const {
        return verdict(VerdictKind::Works, Message::tr("%1 answers and grants access."));
    }

    RemoteVerdict notACache() const {
        return verdict(VerdictKind::Failed, Message::tr("%1 answers, but not as a cache for Bazel."));
    }

    RemoteVerdict refusal() const {
        return verdict(VerdictKind::Refused,
                       namesSecret(m_server.settings)
                           ? Message::tr("%1 did not accept the password or key. Enter it again.")
                           : Message::tr("%1 wants a user and a password, or an API key."));
    }

    // The cause is the server's own text, which may repeat the secret that it was sent.
    RemoteVerdict failure(QString cause) const {
        for (const QByteArray& secret : m_server.endpoint.secrets())
            cause.replace(secret, "***");
        return {VerdictKind::Failed,
                Message::tr("Cannot use %1: %2").arg(m_address.toString(), cause.simplified().left(300))};
    }

    RemoteVerdict failure() const {
        if (m_status == 401 || m_status == 403 ||
            m_reply->error() == QNetworkReply::AuthenticationRequiredError)
            return refusal();
        if (m_status != 0)
            return failure("HTTP " + QString::number(m_status) + ' ' +
                           m_reply->attribute(QNetworkRequest::HttpReasonPhraseAttribute).toString());
        return m_reply->isFinished() ? failure(m_reply->errorString())
                                     : verdict(VerdictKind::Failed, Message::tr("%1 does not answer."));
    }

    const RemoteServer& m_server;
    QUrl m_address;
    const Control* m_control;
    QNetworkAccessManager m_network;
    std::unique_ptr<QNetworkReply> m_reply;
    int m_status = 0;
    QByteArray m_body;
};

} // namespace

RemoteVerdict probeRemote(const RemoteServer& server, const Control* control) {
    try {
        RemoteProbe probe(server, control);
        return isGrpc(server.endpoint.address) ? probe.tryGrpc() : probe.tryHttp();
    } catch (const Error& error) {
        return {VerdictKind::Failed, error.reason()};
    }
}

} // namespace wheelwright
