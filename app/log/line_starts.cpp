#include "log/line_starts.h"

#include <algorithm>

namespace wheelwright {

void LineStarts::append(const std::vector<Line>& lines) {
    constexpr qint64 blockBytes = qint64{256} * 1024;
    constexpr qsizetype blockLines = 8192;
    std::vector<quint32> starts;
    for (auto line = lines.begin(); line != lines.end();) {
        if (m_blocks.isEmpty() || m_size - m_blocks.last().offset >= blockBytes ||
            m_blocks.last().starts.size() == blockLines)
            m_blocks << Block{m_count, m_size};
        Block& block = m_blocks.last();
        starts.assign(block.starts.cbegin(), block.starts.cend());
        for (; line != lines.end() && m_size - block.offset < blockBytes && starts.size() < blockLines;
             ++line) {
            starts.push_back(static_cast<quint32>(m_size - block.offset));
            block.needsNoCleaning &= line->needsNoCleaning;
            m_size = line->end;
        }
        block.starts = QList<quint32>(starts.begin(), starts.end()); // with no room to spare
        block.end = m_size;
        m_count = block.firstLine + block.starts.size();
    }
}

void LineStarts::removeLast() {
    Block& block = m_blocks.last();
    m_size = block.end = block.offset + block.starts.takeLast();
    --m_count;
    if (block.starts.isEmpty())
        m_blocks.removeLast();
}

qsizetype LineStarts::blockOf(qint64 line) const {
    return std::ranges::upper_bound(m_blocks, line, {}, &Block::firstLine) - m_blocks.begin() - 1;
}

qint64 LineStarts::startOf(qint64 line) const {
    if (line >= m_count)
        return m_size;
    const Block& block = m_blocks[blockOf(line)];
    return block.offset + block.starts[line - block.firstLine];
}

qint64 LineStarts::lineAt(qint64 offset) const {
    if (offset >= m_size)
        return m_count;
    if (offset <= 0)
        return 0;
    const Block& block = *(std::ranges::upper_bound(m_blocks, offset, {}, &Block::offset) - 1);
    const auto next = std::upper_bound(block.starts.begin(), block.starts.end(), offset - block.offset);
    return block.firstLine + (next - block.starts.begin()) - 1;
}

QList<LineStarts::Block> LineStarts::blocks(qint64 line, qsizetype most) const {
    return line < m_count ? m_blocks.mid(blockOf(line), most) : QList<Block>();
}

} // namespace wheelwright
