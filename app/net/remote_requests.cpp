#include "net/remote_requests.h"

#include "resolve/remote.h"

#include <QtEndian>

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

    std::optional<QByteArray> rewrite(const QByteArray& bytes) override {
        m_held += bytes;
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
    // A page in the user's browser can reach the relay too. It has an origin, or another name for the host.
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

// HPACK (RFC 7541), as far as is needed to write each field out in full. Then the server keeps no table
// that a changed field could put out of step with Bazel's. Strings stay as they are, Huffman-coded or not.
class HeaderBlockRewriter {
public:
    HeaderBlockRewriter(const QUrl& address, RemoteServer::Header header)
        : m_authority(address.authority(QUrl::FullyEncoded).toUtf8()), m_usesTls(usesTls(address)),
          m_header(std::move(header)) {}

    std::optional<QByteArray> rewrite(const QByteArray& block) {
        m_rest = block;
        QByteArray result;
        while (!m_rest.isEmpty() && !m_broken)
            result += nextField();
        if (!m_header.name.isEmpty())
            result += neverIndexed + coded(m_header.name) + coded(m_header.value);
        return m_broken ? std::nullopt : std::optional(result);
    }

private:
    struct Field {
        qsizetype staticName = 0;
        QByteArray name; // where the static table does not have it
        QByteArray value;
    };

    static constexpr char neverIndexed = 0x10;
    static constexpr qsizetype authority = 1, schemeHttp = 6, schemeHttps = 7, lastStatic = 61;
    static constexpr qsizetype longestTable = 4096;

    static QByteArray coded(int flags, int bits, qsizetype number) {
        const int full = (1 << bits) - 1;
        QByteArray bytes(1, static_cast<char>(flags | std::min<qsizetype>(number, full)));
        if (number < full)
            return bytes;
        for (number -= full; number >= 0x80; number >>= 7)
            bytes += static_cast<char>(number | 0x80);
        return bytes + static_cast<char>(number);
    }

    static QByteArray coded(const QByteArray& text) { return coded(0, 7, text.size()) + text; }

    QByteArray take(qsizetype count) {
        m_broken = m_broken || count > m_rest.size();
        QByteArray taken = m_rest.left(count);
        m_rest.remove(0, count);
        return taken;
    }

    int takeByte() { return static_cast<uchar>(*take(1).constData()); }

    qsizetype takeNumber(int bits) {
        const int full = (1 << bits) - 1;
        qsizetype number = takeByte() & full;
        for (int shift = 0, more = number == full; more; shift += 7) {
            const int byte = takeByte();
            number += qsizetype{byte & 0x7f} << shift;
            m_broken = m_broken || shift > 28;
            more = (byte & 0x80) && !m_broken;
        }
        return number;
    }

    QByteArray takeString() {
        const int huffman = *m_rest.constData() & 0x80;
        const qsizetype size = takeNumber(7);
        return coded(huffman, 7, size) + take(size);
    }

    Field fieldAt(qsizetype index) {
        if (index <= lastStatic)
            return {index};
        m_broken = m_broken || index - lastStatic > m_table.size();
        return m_table.value(index - lastStatic - 1);
    }

    QByteArray nextField() {
        const int first = static_cast<uchar>(m_rest.front());
        if ((first & 0xe0) == 0x20) // the table's new size
            return coded(0x20, 5, takeNumber(5));
        Field field;
        if (first & 0x80) {
            const qsizetype index = takeNumber(7);
            if (index <= lastStatic)
                return coded(0x80, 7, index == schemeHttp && m_usesTls ? schemeHttps : index);
            field = fieldAt(index);
        } else {
            const bool entersTable = first & 0x40;
            field = fieldAt(takeNumber(entersTable ? 6 : 4));
            if (field.staticName == 0 && field.name.isEmpty())
                field.name = takeString();
            field.value = takeString();
            // Indexes count from the newest, so entries that Bazel has dropped by now do no harm.
            if (entersTable)
                m_table.prepend(field);
            if (m_table.size() > longestTable)
                m_table.removeLast();
        }
        return coded(0, 4, field.staticName) + field.name +
               (field.staticName == authority ? coded(m_authority) : field.value);
    }

    QByteArray m_authority;
    bool m_usesTls;
    RemoteServer::Header m_header;
    QList<Field> m_table;
    QByteArray m_rest;
    bool m_broken = false;
};

// The frames of RFC 9113. gRPC's client sends one block of headers a call, and no trailers.
class Http2Rewriter : public RequestRewriter {
public:
    Http2Rewriter(const QUrl& address, const RemoteServer::Header& header) : m_blocks(address, header) {}

    std::optional<QByteArray> rewrite(const QByteArray& bytes) override {
        static const QByteArray preface = "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n";
        m_held += bytes;
        QByteArray result;
        if (!m_begun) {
            if (!preface.startsWith(m_held.left(preface.size())))
                return std::nullopt;
            if (m_held.size() < preface.size())
                return result;
            result = preface;
            m_held.remove(0, preface.size());
            m_begun = true;
        }
        while (m_held.size() >= frameHeadSize) {
            const qsizetype size = frameHeadSize + (qFromBigEndian<quint32>(m_held.constData()) >> 8);
            if (m_held.size() < size)
                break;
            if (!addFrame(result, m_held.first(size)))
                return std::nullopt;
            m_held.remove(0, size);
        }
        return result;
    }

private:
    static constexpr qsizetype frameHeadSize = 9, largestPayload = 16'384;
    static constexpr char headers = 1, continuation = 9;
    static constexpr char endStream = 0x01, endHeaders = 0x04, padded = 0x08, priority = 0x20;

    bool addFrame(QByteArray& result, const QByteArray& frame) {
        const char type = frame[3];
        const char flags = frame[4];
        if (type != headers && type != continuation) {
            result += frame;
            return true;
        }
        QByteArray payload = frame.mid(frameHeadSize);
        if (type == headers) {
            m_endsStream = flags & endStream;
            if (flags & padded) {
                payload.chop(static_cast<uchar>(*payload.constData()));
                payload.remove(0, 1);
            }
            if (flags & priority)
                payload.remove(0, 5);
        }
        m_block += payload;
        if (!(flags & endHeaders))
            return m_block.size() <= largestRequestHead;
        const auto block = m_blocks.rewrite(std::exchange(m_block, {}));
        if (block)
            result += framesOf(*block, frame.mid(5, 4));
        return block.has_value();
    }

    QByteArray framesOf(const QByteArray& block, const QByteArray& stream) const {
        QByteArray frames;
        for (qsizetype at = 0; at < block.size(); at += largestPayload) {
            const QByteArray part = block.mid(at, largestPayload);
            QByteArray head(5, '\0');
            qToBigEndian(static_cast<quint32>(part.size() << 8), head.data());
            head[3] = at == 0 ? headers : continuation;
            head[4] = static_cast<char>((at == 0 && m_endsStream ? endStream : 0) |
                                        (at + part.size() == block.size() ? endHeaders : 0));
            frames += head + stream + part;
        }
        return frames;
    }

    HeaderBlockRewriter m_blocks;
    QByteArray m_held;
    QByteArray m_block;
    bool m_begun = false;
    bool m_endsStream = false;
};

} // namespace

std::unique_ptr<RequestRewriter> makeRewriter(const QUrl& address, const RemoteServer::Header& header) {
    if (isGrpc(address))
        return std::make_unique<Http2Rewriter>(address, header);
    return std::make_unique<Http1Rewriter>(address, header);
}

} // namespace wheelwright
