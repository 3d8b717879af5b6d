#pragma once

#include "log/lines.h"
#include "log/log_reader.h"

#include <QFile>

namespace wheelwright {

struct ByteSpan {
    qint64 from = 0;
    qint64 to = 0;
};

// A log's bytes, at random and from any thread. One that has to be unpacked or decoded goes, as it is
// indexed, into a nameless file in the cache folder.
class LogStore {
public:
    explicit LogStore(const QString& path); // throws an Error

    // Fewer than asked for where the file has shrunk or cannot be read.
    QByteArrayView read(qint64 offset, qint64 size, QByteArray& buffer) const;

    // Gives each line in the span, which starts at one, for as long as `goOn` says.
    template <typename Handler, typename GoOn>
    void forEachLine(ByteSpan span, QByteArray& buffer, Handler handler, GoOn goOn) const {
        LineCutter cutter(span.from);
        while (cutter.position() < span.to && goOn()) {
            const QByteArrayView chunk =
                read(cutter.position(), std::min(chunkSize, span.to - cutter.position()), buffer);
            if (chunk.isEmpty())
                break;
            cutter.feed(chunk, handler);
        }
        if (cutter.isMidLine())
            handler(cutter.unfinished());
    }

    // These two are for the one thread that indexes. Empty at the end. Throws an Error.
    QByteArrayView readOn(qint64 offset, QByteArray& buffer);
    double shareRead(qint64 offset) const;

private:
    static constexpr qint64 chunkSize = qint64{256} * 1024;

    QString m_path;
    std::unique_ptr<LogReader> m_converter;
    std::unique_ptr<QFile> m_file;
    int m_descriptor = -1;
};

} // namespace wheelwright
