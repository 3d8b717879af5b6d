#pragma once

#include <QByteArray>
#include <QString>

#include <cstring>
#include <functional>

namespace wheelwright {

// Longer lines are cut for display and for parsing. The file keeps them whole.
constexpr qsizetype lineLengthLimit = qsizetype{64} * 1024;

// A line as a terminal would leave it: no escape codes, and only the last thing drawn after a carriage
// return.
QString cleanLine(QByteArrayView raw);
// The same in bytes. They lie in `raw` when nothing had to be taken out of the middle, or else in `scratch`.
QByteArrayView cleanBytes(QByteArrayView raw, QByteArray& scratch);

struct RawLine {
    QByteArrayView bytes; // without the line feed, and no longer than the limit
    qint64 offset = 0;
    qint64 skipped = 0; // before `bytes`: the early redraws of a progress bar that outgrew the limit
    bool isCut = false;
};

// Gives the same lines however the stream is cut into chunks, and copies only those that straddle two.
class LineCutter {
public:
    explicit LineCutter(qint64 offset = 0) : m_lineStart(offset), m_position(offset) {}

    template <typename Handler> void feed(QByteArrayView chunk, Handler&& handler) {
        const char* at = chunk.data();
        const char* const end = at + chunk.size();
        while (at != end) {
            const auto* feed = static_cast<const char*>(std::memchr(at, '\n', end - at));
            if (!feed)
                return hold({at, end - at});
            const QByteArrayView bytes(at, feed - at);
            if (!isMidLine() && bytes.size() <= lineLengthLimit) {
                handler(RawLine{bytes, m_lineStart});
                m_lineStart = m_position += bytes.size() + 1;
            } else {
                hold(bytes);
                handler(unfinished());
                ++m_position;
                startLine();
            }
            at = feed + 1;
        }
    }

    bool isMidLine() const { return m_position != m_lineStart; }

    RawLine unfinished() const { return {m_held, m_lineStart, m_skipped, m_isCut}; }

    qint64 position() const { return m_position; }

    void startLine();

private:
    void hold(QByteArrayView bytes);

    QByteArray m_held;
    qint64 m_lineStart;
    qint64 m_position;
    qint64 m_skipped = 0;
    bool m_isCut = false;
};

// The same as clean text.
class LineSplitter {
public:
    using Handler = std::function<void(const QString& line, qint64 offset)>;

    explicit LineSplitter(Handler handler, qint64 offset = 0);
    void feed(QByteArrayView chunk);
    void finish(); // for a last line with no end

private:
    void pass(const RawLine& line) const;

    Handler m_handler;
    LineCutter m_cutter;
};

} // namespace wheelwright
