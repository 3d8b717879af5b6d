#pragma once

#include "log/lines.h"

#include <QByteArray>
#include <QString>

#include <memory>

namespace wheelwright {

constexpr qint64 logSizeLimit = qint64{16} * 1024 * 1024 * 1024;
void refusePastLogLimit(const QString& path, qint64 size);

// Reads any log, from a file or a pipe: a packed one is unpacked and UTF-16 becomes UTF-8. Offsets count the
// bytes that come out. It blocks, and readers share nothing, so each thread may have its own. Everything
// throws an Error for a log that cannot be read, is not text or is past the size limit.
class LogReader {
public:
    explicit LogReader(const QString& path, qint64 offset = 0);
    ~LogReader();

    // The next bytes, cut anywhere and valid until the next call. Empty at the end.
    QByteArrayView read(qint64 most = qint64{256} * 1024);
    // Forwards only.
    void skipTo(qint64 offset);

    qint64 offset() const { return m_offset; }

    // Whether the file's own bytes come out, so that it can also be read at random.
    bool isPlain() const;
    // From 0 to 1, for a progress bar; 0 for a pipe.
    double shareRead() const;

private:
    class Source;

    std::unique_ptr<Source> m_source;
    QByteArrayView m_unread;
    qint64 m_offset = 0;
};

// Each line from `offset` on, as clean text. `progress` is told the share read, and may throw to cancel.
void readLines(const QString& path, qint64 offset, const LineSplitter::Handler& handler,
               const std::function<void(double share)>& progress = {});

} // namespace wheelwright
