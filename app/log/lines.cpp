#include "log/lines.h"

#include "base/escape_codes.h"

namespace wheelwright {
namespace {

constexpr int vectorBytes = 16;

bool hasControl(const char* at) {
    using Bytes = uchar __attribute__((vector_size(vectorBytes)));
    using Words = quint64 __attribute__((vector_size(vectorBytes)));
    Bytes bytes;
    std::memcpy(&bytes, at, vectorBytes);
    const auto found = reinterpret_cast<Words>(bytes < ' ');
    return (found[0] | found[1]) != 0;
}

// Tests 16 bytes at a time, because most lines have no control characters.
const char* findControl(const char* at, const char* end) {
    if (end - at >= vectorBytes) {
        const char* const last = end - vectorBytes;
        while (at < last && !hasControl(at))
            at += vectorBytes;
        if (at >= last && !hasControl(last))
            return end;
    }
    while (at != end && static_cast<uchar>(*at) >= ' ')
        ++at;
    return at;
}

QByteArrayView playOnTerminal(QByteArrayView raw, QByteArray& scratch) {
    if (scratch.size() < raw.size())
        scratch.resize(raw.size());
    char* const start = scratch.data();
    char* out = start;
    bool returned = false;
    const char* const end = raw.end();
    for (const char* at = raw.begin(); at != end;) {
        if (*at == '\x1b') {
            at = skipEscape(at + 1, end);
        } else if (*at == '\r' || *at == '\a') {
            returned |= *at++ == '\r';
        } else if (*at == '\b') {
            while (out != start && (*--out & 0xc0) == 0x80) {
            }
            ++at;
        } else {
            const char* const control = findControl(at + 1, end);
            out = std::copy(at, control, std::exchange(returned, false) ? start : out);
            at = control;
        }
    }
    return {start, out - start};
}

} // namespace

QByteArrayView cleanBytes(QByteArrayView raw, QByteArray& scratch) {
    const char* start = raw.data();
    const char* end = start + raw.size();
    while (end != start && (end[-1] == '\n' || end[-1] == '\r'))
        --end;
    if (end - start >= 3 && *start == '\xef' && std::memcmp(start, "\xef\xbb\xbf", 3) == 0)
        start += 3;
    const QByteArrayView line(start, end - start);
    return findControl(start, end) == end ? line : playOnTerminal(line, scratch);
}

QString cleanLine(QByteArrayView raw) {
    QByteArray scratch;
    return QString::fromUtf8(cleanBytes(raw, scratch));
}

QString withoutMiddle(const QString& line, qsizetype most) {
    if (line.size() <= most)
        return line;
    const auto whole = [&](qsizetype at) { return line[at].isLowSurrogate() ? at - 1 : at; };
    return line.first(whole(most / 2)) + " … " + line.sliced(whole(line.size() - most / 2));
}

void LineCutter::hold(QByteArrayView bytes) {
    // A shorter tail may be only the escape codes that end a redraw, so the text before it is kept.
    constexpr qsizetype shortestRedraw = 256;
    m_position += bytes.size();
    while (!m_isCut) {
        const qsizetype fitting = std::min(bytes.size(), lineLengthLimit - m_held.size());
        m_held += bytes.first(fitting);
        bytes = bytes.sliced(fitting);
        if (bytes.isEmpty())
            return;
        const qsizetype overdrawn = m_held.lastIndexOf('\r', lineLengthLimit - shortestRedraw) + 1;
        m_held.remove(0, overdrawn);
        m_skipped += overdrawn;
        m_isCut = overdrawn == 0;
    }
}

void LineCutter::startLine() {
    m_held.truncate(0);
    m_lineStart = m_position;
    m_skipped = 0;
    m_isCut = false;
}

LineSplitter::LineSplitter(Handler handler, qint64 offset)
    : m_handler(std::move(handler)), m_cutter(offset) {}

void LineSplitter::feed(QByteArrayView chunk) {
    m_cutter.feed(chunk, [this](const RawLine& line) { pass(line); });
}

void LineSplitter::finish() {
    if (m_cutter.isMidLine())
        pass(m_cutter.unfinished());
    m_cutter.startLine();
}

void LineSplitter::pass(const RawLine& line) const {
    m_handler(cleanLine(line.bytes), line.offset);
}

} // namespace wheelwright
