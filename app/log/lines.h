#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

namespace wheelwright {

// Longer lines are cut for display and for parsing. The file keeps them whole.
constexpr qsizetype lineLengthLimit = qsizetype{64} * 1024;

// A line as a terminal would leave it: no colour codes, and only what follows the last carriage return.
QString cleanLine(QByteArrayView raw);

// Gives the same lines however the stream is cut into chunks.
class LineSplitter {
public:
    using Handler = std::function<void(const QString& line, qint64 offset)>;

    explicit LineSplitter(Handler handler, qint64 offset = 0);
    void feed(QByteArrayView chunk);
    void finish(); // for a last line with no end

private:
    Handler m_handler;
    QByteArray m_pending;
    qint64 m_lineStart;
    qint64 m_position;
};

} // namespace wheelwright
