#include "report/scrubbed_log.h"

#include "base/files.h"
#include "log/lines.h"
#include "log/log_reader.h"
#include "log/plain_line.h"

namespace wheelwright {
namespace {

class PieceCutter {
public:
    PieceCutter(const ScrubbedLog& log, bool onlyChosen, const ScrubbedLog::Handler& handler)
        : m_ranges(log.ranges), m_scrubber(log.scrubber), m_onlyChosen(onlyChosen), m_handler(handler) {}

    void read(const QString& path, const ExportProgress& progress) {
        LogReader reader(path);
        const qint64 last = m_onlyChosen && !m_ranges.isEmpty() ? m_ranges.last().second : logSizeLimit;
        for (auto chunk = reader.read(); !chunk.isEmpty() && m_lineStart < last; chunk = reader.read()) {
            feed(chunk);
            if (progress)
                progress(reader.shareRead());
        }
        if (m_position > m_lineStart)
            endLine();
    }

private:
    void feed(QByteArrayView chunk) {
        for (qsizetype end = chunk.indexOf('\n'); end >= 0; end = chunk.indexOf('\n')) {
            feedWithinLine(chunk.first(end));
            ++m_position;
            endLine();
            chunk = chunk.sliced(end + 1);
        }
        feedWithinLine(chunk);
    }

    void feedWithinLine(QByteArrayView bytes) {
        for (qsizetype end = bytes.indexOf('\r'); end >= 0; end = bytes.indexOf('\r')) {
            add(bytes.first(end));
            ++m_position;
            endDrawing();
            bytes = bytes.sliced(end + 1);
        }
        add(bytes);
    }

    void add(QByteArrayView bytes) {
        m_pending += bytes;
        m_position += bytes.size();
        if (m_pending.size() > mebibyte)
            giveHead();
    }

    // As Latin-1, a character is a byte.
    void giveHead() {
        constexpr qsizetype kept = lineLengthLimit;
        m_pending = withoutEscapes(QString::fromLatin1(m_pending)).toLatin1();
        if (m_pending.size() < 4 * kept)
            return;
        const QString tail = QString::fromLatin1(m_pending.last(2 * kept));
        qsizetype cut = m_pending.size() - tail.size() + m_scrubber.safeCut(tail, kept);
        for (int back = 0; back < 3 && (m_pending.at(cut) & 0xc0) == 0x80; ++back)
            --cut; // to where the character begins
        if (m_drawn)
            give(LogPiece::Ending::Redraw, m_drawingStart);
        m_drawn = LogPiece{.text = withoutControls(QString::fromUtf8(m_pending.first(cut))),
                           .offset = m_drawingStart};
        m_pending.remove(0, cut);
        m_drawingStart = m_position - m_pending.size();
        give(LogPiece::Ending::None, m_drawingStart);
    }

    // It is held, since only more text on the same line makes it a redraw: CRLF does not.
    void endDrawing() {
        if (QString text = withoutControls(QString::fromUtf8(m_pending)); !text.isEmpty()) {
            if (m_drawn)
                give(LogPiece::Ending::Redraw, m_drawingStart);
            m_drawn = LogPiece{.text = std::move(text), .offset = m_drawingStart};
        }
        m_pending.resize(0);
        m_drawingStart = m_position;
    }

    void endLine() {
        endDrawing();
        if (!m_drawn)
            m_drawn = LogPiece{.offset = m_lineStart};
        give(LogPiece::Ending::Line, m_position);
        m_lineStart = m_position;
        ++m_line;
    }

    bool isChosen(qint64 end) {
        while (m_range < m_ranges.size() && m_ranges[m_range].second <= m_lineStart)
            ++m_range;
        return m_ranges.isEmpty() || (m_range < m_ranges.size() && m_ranges[m_range].first < end);
    }

    void give(LogPiece::Ending ending, qint64 end) {
        LogPiece piece = *std::exchange(m_drawn, std::nullopt);
        piece.line = m_line;
        piece.end = end;
        piece.ending = ending;
        piece.begins = std::exchange(m_begins, ending != LogPiece::Ending::None);
        piece.isChosen = isChosen(end);
        const bool isWanted = piece.isChosen || !m_onlyChosen;
        // A range may begin inside a private key.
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
    PieceCutter(*this, false, handler).read(path, progress);
}

void ScrubbedLog::readChosen(const ExportProgress& progress, const Handler& handler) const {
    PieceCutter(*this, true, handler).read(path, progress);
}

bool isErrorLine(const QString& text) {
    const QByteArray bytes = QStringView(text).left(lineLengthLimit).toUtf8();
    PlainLine plain;
    plain.assign(bytes);
    return isFailure(plain.kind());
}

} // namespace wheelwright
