#include "net/remote_http2.h"

#include "resolve/remote.h"

#include <nghttp2/nghttp2.h>

#include <cstring>
#include <map>

namespace wheelwright {
namespace {

using Headers = QList<RemoteServer::Header>;

// A call's sender may be this many bytes ahead of its receiver, which bounds what the relay holds.
constexpr uint32_t streamWindow = 1 << 20;

QByteArray bytesAt(const uint8_t* data, size_t size) {
    return {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)};
}

// The result points into `headers`.
std::vector<nghttp2_nv> fieldsOf(Headers& headers) {
    std::vector<nghttp2_nv> fields;
    for (auto& [name, value] : headers)
        fields.push_back({reinterpret_cast<uint8_t*>(name.data()), reinterpret_cast<uint8_t*>(value.data()),
                          static_cast<size_t>(name.size()), static_cast<size_t>(value.size()),
                          NGHTTP2_NV_FLAG_NONE});
    return fields;
}

// One end of the proxy. Whatever it receives on a stream, the other end sends on the matching stream.
class Http2End {
public:
    // An end that has `requestHeaders` faces Bazel, and sets those headers in each request.
    Http2End(Http2End* other, Headers requestHeaders)
        : m_other(other), m_requestHeaders(std::move(requestHeaders)) {
        nghttp2_session_callbacks* callbacks = nullptr;
        nghttp2_session_callbacks_new(&callbacks);
        nghttp2_session_callbacks_set_on_header_callback(callbacks, onHeader);
        nghttp2_session_callbacks_set_on_begin_headers_callback(callbacks, onBeginHeaders);
        nghttp2_session_callbacks_set_on_data_chunk_recv_callback(callbacks, onData);
        nghttp2_session_callbacks_set_on_frame_recv_callback(callbacks, onFrame);
        nghttp2_session_callbacks_set_on_stream_close_callback(callbacks, onClose);
        nghttp2_option* option = nullptr;
        nghttp2_option_new(&option);
        nghttp2_option_set_no_auto_window_update(option, 1);
        const auto create =
            m_requestHeaders.isEmpty() ? nghttp2_session_client_new2 : nghttp2_session_server_new2;
        create(&m_session, callbacks, this, option);
        nghttp2_option_del(option);
        nghttp2_session_callbacks_del(callbacks);

        const nghttp2_settings_entry window{NGHTTP2_SETTINGS_INITIAL_WINDOW_SIZE, streamWindow};
        nghttp2_submit_settings(m_session, NGHTTP2_FLAG_NONE, &window, 1);
        nghttp2_session_set_local_window_size(m_session, NGHTTP2_FLAG_NONE, 0, NGHTTP2_MAX_WINDOW_SIZE);
    }

    Http2End(const Http2End&) = delete;
    Http2End& operator=(const Http2End&) = delete;

    ~Http2End() { nghttp2_session_del(m_session); }

    // Returns what the other end now has to send, or nothing after a protocol error.
    std::optional<QByteArray> receive(const QByteArray& bytes) {
        if (!bytes.isEmpty() &&
            nghttp2_session_mem_recv(m_session, reinterpret_cast<const uint8_t*>(bytes.constData()),
                                     static_cast<size_t>(bytes.size())) < 0)
            return std::nullopt;
        QByteArray output;
        const uint8_t* data = nullptr;
        while (const ssize_t size = nghttp2_session_mem_send(m_other->m_session, &data)) {
            if (size < 0)
                return std::nullopt;
            output += bytesAt(data, static_cast<size_t>(size));
        }
        return output;
    }

private:
    // What this end still has to send on a stream.
    struct Stream {
        int32_t otherId = 0;
        QByteArray data;
        Headers trailers;
        bool isComplete = false;
    };

    static Http2End& endAt(void* pointer) { return *static_cast<Http2End*>(pointer); }

    static int onBeginHeaders(nghttp2_session* /*session*/, const nghttp2_frame* /*frame*/, void* self) {
        endAt(self).m_received.clear();
        return 0;
    }

    static int onHeader(nghttp2_session* /*session*/, const nghttp2_frame* /*frame*/, const uint8_t* name,
                        size_t nameSize, const uint8_t* value, size_t valueSize, uint8_t /*flags*/,
                        void* self) {
        endAt(self).m_received << RemoteServer::Header{bytesAt(name, nameSize), bytesAt(value, valueSize)};
        return 0;
    }

    static int onData(nghttp2_session* session, uint8_t /*flags*/, int32_t id, const uint8_t* data,
                      size_t size, void* self) {
        nghttp2_session_consume_connection(session, size); // one slow call must not hold up the others
        if (Stream* stream = endAt(self).counterpartOf(id))
            stream->data += bytesAt(data, size);
        return 0;
    }

    static int onFrame(nghttp2_session* /*session*/, const nghttp2_frame* frame, void* self) {
        Http2End& end = endAt(self);
        if (frame->hd.type == NGHTTP2_HEADERS || frame->hd.type == NGHTTP2_DATA)
            end.forward(*frame);
        else if (frame->hd.type == NGHTTP2_GOAWAY) // Bazel finishes its calls, and opens a new connection
            nghttp2_submit_goaway(end.m_other->m_session, NGHTTP2_FLAG_NONE,
                                  nghttp2_session_get_last_proc_stream_id(end.m_other->m_session),
                                  NGHTTP2_NO_ERROR, nullptr, 0);
        return 0;
    }

    static int onClose(nghttp2_session* /*session*/, int32_t id, uint32_t error, void* self) {
        Http2End& end = endAt(self);
        // A server may send its whole answer and reset the stream before the request has ended.
        const Stream* stream = end.counterpartOf(id);
        if (stream && (!stream->isComplete || !end.m_requestHeaders.isEmpty()))
            nghttp2_submit_rst_stream(end.m_other->m_session, NGHTTP2_FLAG_NONE, end.m_streams[id].otherId,
                                      error == NGHTTP2_NO_ERROR ? uint32_t{NGHTTP2_CANCEL} : error);
        end.m_streams.erase(id);
        return 0;
    }

    static ssize_t readData(nghttp2_session* session, int32_t id, uint8_t* buffer, size_t room,
                            uint32_t* flags, nghttp2_data_source* /*source*/, void* self) {
        Stream& stream = endAt(self).m_streams[id];
        const size_t size = std::min(room, static_cast<size_t>(stream.data.size()));
        std::memcpy(buffer, stream.data.constData(), size);
        stream.data.remove(0, static_cast<qsizetype>(size));
        nghttp2_session_consume_stream(endAt(self).m_other->m_session, stream.otherId, size);
        if (!stream.isComplete || !stream.data.isEmpty())
            return size > 0 ? static_cast<ssize_t>(size) : ssize_t{NGHTTP2_ERR_DEFERRED};
        *flags |= NGHTTP2_DATA_FLAG_EOF;
        if (const auto trailers = fieldsOf(stream.trailers); !trailers.empty()) {
            *flags |= NGHTTP2_DATA_FLAG_NO_END_STREAM;
            nghttp2_submit_trailer(session, id, trailers.data(), trailers.size());
        }
        return static_cast<ssize_t>(size);
    }

    Stream* counterpartOf(int32_t id) {
        const auto own = m_streams.find(id);
        const auto end = m_other->m_streams.end();
        const auto other = own == m_streams.end() ? end : m_other->m_streams.find(own->second.otherId);
        return other == end ? nullptr : &other->second;
    }

    void forward(const nghttp2_frame& frame) {
        const int32_t id = frame.hd.stream_id;
        const bool isLast = frame.hd.flags & NGHTTP2_FLAG_END_STREAM;
        const bool hasHeaders = frame.hd.type == NGHTTP2_HEADERS;
        const nghttp2_data_provider body{{}, readData};
        if (hasHeaders && frame.headers.cat == NGHTTP2_HCAT_REQUEST)
            forwardRequest(id, isLast ? nullptr : &body);
        Stream* stream = counterpartOf(id);
        if (!stream)
            return;
        const int32_t otherId = m_streams[id].otherId;
        if (hasHeaders && frame.headers.cat == NGHTTP2_HCAT_RESPONSE) {
            const auto fields = fieldsOf(m_received);
            nghttp2_submit_response(m_other->m_session, otherId, fields.data(), fields.size(),
                                    isLast ? nullptr : &body);
        } else if (hasHeaders && frame.headers.cat == NGHTTP2_HCAT_HEADERS) {
            stream->trailers = m_received;
        }
        stream->isComplete = isLast;
        nghttp2_session_resume_data(m_other->m_session, otherId);
    }

    void forwardRequest(int32_t id, const nghttp2_data_provider* body) {
        for (const RemoteServer::Header& ours : std::as_const(m_requestHeaders)) {
            m_received.removeIf([&](const RemoteServer::Header& header) { return header.name == ours.name; });
            m_received.insert(ours.name.startsWith(':') ? 0 : m_received.size(),
                              ours); // those must come first
        }
        const auto fields = fieldsOf(m_received);
        const int32_t otherId =
            nghttp2_submit_request(m_other->m_session, nullptr, fields.data(), fields.size(), body, nullptr);
        if (otherId < 0) {
            nghttp2_submit_rst_stream(m_session, NGHTTP2_FLAG_NONE, id, NGHTTP2_REFUSED_STREAM);
            return;
        }
        m_streams[id].otherId = otherId;
        m_other->m_streams[otherId].otherId = id;
    }

    Http2End* m_other;
    Headers m_requestHeaders;
    nghttp2_session* m_session = nullptr;
    Headers m_received;
    std::map<int32_t, Stream> m_streams;
};

class Http2Rewriter : public RequestRewriter {
public:
    explicit Http2Rewriter(Headers requestHeaders) : m_bazel(&m_server, std::move(requestHeaders)) {}

    std::optional<QByteArray> rewrite(const QByteArray& fromBazel) override {
        return m_bazel.receive(fromBazel);
    }

    std::optional<QByteArray> answer(const QByteArray& fromServer) override {
        return m_server.receive(fromServer);
    }

private:
    Http2End m_bazel;
    Http2End m_server{&m_bazel, {}};
};

} // namespace

std::unique_ptr<RequestRewriter> makeHttp2Rewriter(const QUrl& address, const RemoteServer::Header& header) {
    Headers headers{{":authority", address.authority(QUrl::FullyEncoded).toUtf8()},
                    {":scheme", usesTls(address) ? "https" : "http"}};
    if (!header.name.isEmpty())
        headers << header;
    return std::make_unique<Http2Rewriter>(headers);
}

} // namespace wheelwright
