#pragma once

#include "log/lines.h"
#include "log/log_reader.h"

#include <QFile>

namespace wheelwright {

struct ByteSpan {
    qint64 from = 0;
    qint64 to = 0;
};

// Random access to a log's bytes from any thread. A log that must be unpacked or decoded is written to a
// temporary file in the cache folder as it is indexed.
class LogStore {
public:
    explicit LogStore(const QString& path); // throws an Error

    // Returns fewer bytes than requested if the file has shrunk or cannot be read.
    QByteArrayView read(qint64 offset, qint64 size, QByteArray& buffer) const;

    // Calls `handler` for each line in `span` while `shouldContinue` returns true. The span must begin at the
    // start of a line.
    template <typename Handler, typename GoOn>
    void forEachLine(ByteSpan span, QByteArray& buffer, Handler handler, GoOn shouldContinue) const {
        LineCutter cutter(span.from);
        while (cutter.position() < span.to && shouldContinue()) {
            const QByteArrayView chunk =
                read(cutter.position(), std::min(chunkSize, span.to - cutter.position()), buffer);
            if (chunk.isEmpty())
                break;
            cutter.feed(chunk, handler);
        }
        if (cutter.isMidLine())
            handler(cutter.unfinished());
    }

    // Only the indexing thread may call these two. readNextChunk() returns no bytes at the end, and may throw
    // an Error.
    QByteArrayView readNextChunk(qint64 offset, QByteArray& buffer);
    double shareRead(qint64 offset) const;

private:
    static constexpr qint64 chunkSize = qint64{256} * 1024;

    QString m_path;
    std::unique_ptr<LogReader> m_converter;
    std::unique_ptr<QFile> m_file;
    int m_descriptor = -1;
};

} // namespace wheelwright
