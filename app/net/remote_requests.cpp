#include "net/remote_requests.h"

#include "net/remote_http2.h"
#include "resolve/remote.h"

namespace wheelwright {
namespace {

constexpr qsizetype largestRequestHead = 65'536;

class Http1Rewriter : public RequestRewriter {
public:
    Http1Rewriter(const QUrl& address, const RemoteServer::Header& header)
        : m_added("host: " + address.authority(QUrl::FullyEncoded).toUtf8() + "\r\n") {
        if (!header.name.isEmpty())
            m_added += header.name + ": " + header.value + "\r\n";
    }

    std::optional<QByteArray> rewrite(const QByteArray& fromBazel) override {
        m_held += fromBazel;
        QByteArray result;
        while (!m_held.isEmpty()) {
            if (const qsizetype body = std::min(m_bodyLeft, m_held.size()); body > 0) {
                result += m_held.first(body);
                m_held.remove(0, body);
                m_bodyLeft -= body;
                continue;
            }
            const qsizetype end = m_held.indexOf("\r\n\r\n");
            if (end < 0)
                break;
            if (!addHead(result, m_held.first(end + 1).split('\n')))
                return std::nullopt;
            m_held.remove(0, end + 4);
        }
        return m_held.size() > largestRequestHead ? std::nullopt : std::optional(result);
    }

private:
    // A web page in the user's browser can reach the relay too. Its requests are recognised by their Origin
    // header or their host name, and refused.
    bool addHead(QByteArray& result, const QByteArrayList& lines) {
        const QByteArray& request = lines.first();
        if (!request.startsWith("GET /") && !request.startsWith("PUT /") && !request.startsWith("HEAD /"))
            return false;
        for (const QByteArray& line : lines) {
            const QByteArrayList parts = line.toLower().split(':');
            const QByteArray& name = parts.first();
            const QByteArray value = parts.value(1).trimmed();
            if (name == "origin" || name == "sec-fetch-site" || name == "transfer-encoding" ||
                (name == "host" && value != "127.0.0.1"))
                return false;
            if (name == "content-length")
                m_bodyLeft = value.toLongLong();
            if (name != "host" && name != "authorization") // Bazel adds what it finds in .netrc
                result += line + '\n';
        }
        result += m_added + "\r\n";
        return true;
    }

    QByteArray m_added;
    QByteArray m_held;
    qsizetype m_bodyLeft = 0;
};

} // namespace

std::unique_ptr<RequestRewriter> makeRewriter(const QUrl& address, const RemoteServer::Header& header) {
    if (isGrpc(address))
        return makeHttp2Rewriter(address, header);
    return std::make_unique<Http1Rewriter>(address, header);
}

} // namespace wheelwright
