#include "log/log_indexer.h"

#include "base/error.h"
#include "base/files.h"
#include "log/stamps.h"

#include <QHashFunctions>

namespace wheelwright {

IndexSlice LogIndexer::next() {
    IndexSlice slice;
    QByteArray buffer;
    if (m_store->read(m_cutter.position() - m_lastBytes.size(), m_lastBytes.size(), buffer) != m_lastBytes) {
        m_cutter = LineCutter();
        m_lastBytes.clear();
        slice.wasRewritten = true;
    }
    try {
        readInto(slice);
    } catch (const Error& error) {
        slice.problem = error.message();
        slice.reachedEnd = true;
    }
    slice.endsMidLine = m_cutter.isMidLine();
    if (slice.endsMidLine)
        note(m_cutter.unfinished(), slice);
    // Each line ends where the next begins.
    for (size_t index = 0; index < slice.lines.size(); ++index) {
        const bool isLast = index + 1 == slice.lines.size();
        slice.lines[index].end = isLast ? m_cutter.position() : slice.lines[index + 1].end;
    }
    slice.shareRead = m_store->shareRead(m_cutter.position());
    return slice;
}

void LogIndexer::readInto(IndexSlice& slice) {
    // The first slice is small, so the first screen appears quickly. All are limited, so the window stays
    // responsive.
    constexpr size_t mostLines = 65'536;
    const qint64 until = m_cutter.position() == 0 ? 1 : m_cutter.position() + 8 * mebibyte;
    slice.lines.reserve(2 * mostLines);
    slice.classified.reserve(2 * mostLines);
    QByteArray buffer;
    while (m_cutter.position() < until && slice.lines.size() < mostLines && !slice.reachedEnd) {
        const QByteArrayView chunk = m_store->readNextChunk(m_cutter.position(), buffer);
        m_cutter.feed(chunk, [&](const RawLine& line) { note(line, slice); });
        slice.reachedEnd = chunk.isEmpty();
        if (!chunk.isEmpty())
            m_lastBytes = chunk.last(std::min<qsizetype>(chunk.size(), 256)).toByteArray();
    }
}

void LogIndexer::note(const RawLine& line, IndexSlice& slice) {
    const auto number = std::ssize(slice.lines);
    const QByteArrayView text = cleanBytes(line.bytes, m_scratch);
    const bool isOverlong = line.isCut || line.skipped > 0;
    if (isOverlong)
        slice.overlong.push_back({number, line.skipped, line.isCut});
    slice.lines.push_back(
        {line.offset, !isOverlong && text.size() == line.bytes.size() && clockStampLength(text) == 0});

    const auto [role, kind, messageAt] = classifyLine(text);
    if (role == LineRole::Error || role == LineRole::Warning)
        slice.classified.push_back(
            {number, role, qHashBits(text.data() + messageAt, text.size() - messageAt)});
    else if (role != LineRole::Plain)
        slice.classified.push_back({number, role});
}

} // namespace wheelwright
