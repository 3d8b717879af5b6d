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
// Like cleanLine(), without decoding. The result points into `raw` if possible, and otherwise into `scratch`.
QByteArrayView cleanBytes(QByteArrayView raw, QByteArray& scratch);

// Shortens a line by removing its middle, because Bazel's long lines often end with the cause.
QString withoutMiddle(const QString& line, qsizetype most);

// Splits at line feeds, or at the carriage returns that redraw a line, without copying. Calls
// `handler(part, isEnded)` for each part. `isEnded` is false for a last part with no separator after it.
template <typename Handler> void splitAt(char separator, QByteArrayView bytes, Handler&& handler) {
    const char* at = bytes.data();
    const char* const end = at + bytes.size();
    while (at != end) {
        const auto* found = static_cast<const char*>(std::memchr(at, separator, end - at));
        handler(QByteArrayView(at, (found ? found : end) - at), found != nullptr);
        at = found ? found + 1 : end;
    }
}

struct RawLine {
    QByteArrayView bytes; // without the line feed, and no longer than the limit
    qint64 offset = 0;
    qint64 skipped = 0; // bytes dropped before `bytes`: the early redraws of an overlong progress bar
    bool isCut = false;
};

// Cuts a stream into lines, with the same result for any chunk sizes. A line is copied only if it spans
// chunks or is over the limit.
class LineCutter {
public:
    explicit LineCutter(qint64 offset = 0) : m_lineStart(offset), m_position(offset) {}

    template <typename Handler> void feed(QByteArrayView chunk, Handler&& handler) {
        splitAt('\n', chunk, [&](QByteArrayView bytes, bool isEnded) {
            if (!isEnded) {
                hold(bytes);
            } else if (!isMidLine() && bytes.size() <= lineLengthLimit) {
                handler(RawLine{bytes, m_lineStart});
                m_lineStart = m_position += bytes.size() + 1;
            } else {
                hold(bytes);
                handler(unfinished());
                ++m_position;
                startLine();
            }
        });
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

// A LineCutter whose lines go through cleanLine().
class LineSplitter {
public:
    using Handler = std::function<void(const QString& line, qint64 offset)>;

    explicit LineSplitter(Handler handler, qint64 offset = 0);
    void feed(QByteArrayView chunk);
    void finish(); // passes on a last line that has no line feed

private:
    void pass(const RawLine& line) const;

    Handler m_handler;
    LineCutter m_cutter;
};

} // namespace wheelwright
