#pragma once

#include "log/lines.h"

#include <QByteArray>
#include <QString>

#include <memory>

namespace wheelwright {

constexpr qint64 logSizeLimit = qint64{16} * 1024 * 1024 * 1024;
void refusePastLogLimit(const QString& path, qint64 size);

// Reads a log from a file or a pipe. A compressed log is unpacked and UTF-16 becomes UTF-8; offsets refer to
// the converted bytes. Calls block. Readers share no state, so each thread may have its own. Every function
// throws an Error if the log cannot be read, is not text or is too large.
class LogReader {
public:
    explicit LogReader(const QString& path, qint64 offset = 0);
    ~LogReader();

    // The next bytes, cut anywhere and valid until the next call. Empty at the end.
    QByteArrayView read(qint64 most = qint64{256} * 1024);
    // Forwards only.
    void skipTo(qint64 offset);

    qint64 offset() const { return m_offset; }

    // Whether the log is a regular file that needs no conversion, and so allows random access.
    bool isPlain() const;
    // From 0 to 1, for a progress bar; 0 for a pipe.
    double shareRead() const;

private:
    class Source;

    std::unique_ptr<Source> m_source;
    QByteArrayView m_unread;
    qint64 m_offset = 0;
};

// Passes each line from `offset` on as clean text. `progress` receives the fraction read, and may throw to
// cancel.
void readLines(const QString& path, qint64 offset, const LineSplitter::Handler& handler,
               const std::function<void(double share)>& progress = {});

} // namespace wheelwright
