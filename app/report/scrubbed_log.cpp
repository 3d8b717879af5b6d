#include "report/scrubbed_log.h"

#include "base/escape_codes.h"
#include "base/files.h"
#include "log/lines.h"
#include "log/log_reader.h"
#include "log/plain_line.h"

namespace wheelwright {
namespace {

// Scrubs a log piece by piece. Unlike the log window, an export keeps every redraw and all of a long line.
class PieceScrubber {
public:
    PieceScrubber(const ScrubbedLog& log, bool onlyChosen, const ScrubbedLog::Handler& handler)
        : m_ranges(log.ranges), m_scrubber(log.scrubber), m_onlyChosen(onlyChosen), m_handler(handler) {}

    void read(const QString& path, const ExportProgress& progress) {
        LogReader reader(path);
        const qint64 last = m_onlyChosen && !m_ranges.isEmpty() ? m_ranges.last().second : logSizeLimit;
        for (auto chunk = reader.read(); !chunk.isEmpty() && m_lineStart < last; chunk = reader.read()) {
            splitAt('\n', chunk, [this](QByteArrayView line, bool isEnded) { addToLine(line, isEnded); });
            if (progress)
                progress(reader.shareRead());
        }
        if (m_position > m_lineStart)
            endLine();
    }

private:
    void addToLine(QByteArrayView bytes, bool endsLine) {
        splitAt('\r', bytes, [this](QByteArrayView part, bool isEnded) { addToDrawing(part, isEnded); });
        if (endsLine) {
            ++m_position;
            endLine();
        }
    }

    void addToDrawing(QByteArrayView bytes, bool endsDrawing) {
        m_pending += bytes;
        m_position += bytes.size();
        if (m_pending.size() > mebibyte)
            passOnStartOfLongLine();
        if (endsDrawing) {
            ++m_position;
            endDrawing();
        }
    }

    // The rest of the last escape sequence may not have been read yet, so that one is left for later.
    void removeCompleteEscapes() {
        constexpr qsizetype longestEscape = 4096;
        const qsizetype last = m_pending.lastIndexOf('\x1b');
        const qsizetype complete = last < m_pending.size() - longestEscape ? m_pending.size() : last;
        m_pending = withoutEscapes(QByteArrayView(m_pending).first(complete)) + m_pending.sliced(complete);
    }

    // Keeps memory bounded. The line is never cut inside a secret or a character.
    void passOnStartOfLongLine() {
        constexpr qsizetype kept = lineLengthLimit;
        removeCompleteEscapes();
        if (m_pending.size() < 4 * kept)
            return;
        // Decoded as Latin-1, so that positions in the text are also positions in the bytes.
        const QString tail = QString::fromLatin1(m_pending.last(2 * kept));
        qsizetype cut = m_pending.size() - tail.size() + m_scrubber.safeCut(tail, kept);
        for (int back = 0; back < 3 && (m_pending.at(cut) & 0xc0) == 0x80; ++back)
            --cut; // to where the character begins
        if (m_drawn)
            passOn(LogPiece::Ending::Redraw, m_drawingStart);
        m_drawn = LogPiece{.text = withoutControls(QString::fromUtf8(m_pending.first(cut))),
                           .offset = m_drawingStart};
        m_pending.remove(0, cut);
        m_drawingStart = m_position - m_pending.size();
        passOn(LogPiece::Ending::None, m_drawingStart);
    }

    // The text is held back, because it counts as redrawn only if more text follows on the same line. CRLF is
    // not a redraw.
    void endDrawing() {
        if (QString text = withoutControls(QString::fromUtf8(m_pending)); !text.isEmpty()) {
            if (m_drawn)
                passOn(LogPiece::Ending::Redraw, m_drawingStart);
            m_drawn = LogPiece{.text = std::move(text), .offset = m_drawingStart};
        }
        m_pending.resize(0);
        m_drawingStart = m_position;
    }

    void endLine() {
        endDrawing();
        if (!m_drawn)
            m_drawn = LogPiece{.offset = m_lineStart};
        passOn(LogPiece::Ending::Line, m_position);
        m_lineStart = m_position;
        ++m_line;
    }

    bool isChosen(qint64 end) {
        while (m_range < m_ranges.size() && m_ranges[m_range].second <= m_lineStart)
            ++m_range;
        return m_ranges.isEmpty() || (m_range < m_ranges.size() && m_ranges[m_range].first < end);
    }

    void passOn(LogPiece::Ending ending, qint64 end) {
        LogPiece piece = *std::exchange(m_drawn, std::nullopt);
        piece.line = m_line;
        piece.end = end;
        piece.ending = ending;
        piece.begins = std::exchange(m_begins, ending != LogPiece::Ending::None);
        piece.isChosen = isChosen(end);
        const bool isWanted = piece.isChosen || !m_onlyChosen;
        // Lines outside the ranges must still be scanned for private keys, because a range may begin inside
        // one.
        if (!isWanted && !m_scrubber.isInsideKey() && !piece.text.contains(u"-----BEGIN"))
            return;
        const QString original = std::exchange(piece.text, m_scrubber.nextLine(piece.text));
        piece.isChanged = piece.text != original;
        if (isWanted)
            m_handler(piece);
    }

    const LogRanges& m_ranges;
    Scrubber m_scrubber;
    bool m_onlyChosen;
    const ScrubbedLog::Handler& m_handler;
    QByteArray m_pending;
    std::optional<LogPiece> m_drawn;
    qint64 m_position = 0;
    qint64 m_drawingStart = 0;
    qint64 m_lineStart = 0;
    qint64 m_line = 1;
    qsizetype m_range = 0;
    bool m_begins = true;
};

} // namespace

bool LogPiece::isShown() const {
    return ending != Ending::Redraw || !begins || isErrorLine(text);
}

void ScrubbedLog::readAll(const ExportProgress& progress, const Handler& handler) const {
    PieceScrubber(*this, false, handler).read(path, progress);
}

void ScrubbedLog::readChosen(const ExportProgress& progress, const Handler& handler) const {
    PieceScrubber(*this, true, handler).read(path, progress);
}

bool isErrorLine(const QString& text) {
    const QByteArray bytes = QStringView(text).left(lineLengthLimit).toUtf8();
    PlainLine plain;
    plain.assign(bytes);
    return isFailure(plain.kind());
}

} // namespace wheelwright
