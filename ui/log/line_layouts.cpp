#include "ui/log/line_layouts.h"

#include <QFontMetricsF>

namespace wheelwright {

LineLayouts::LineLayouts(const LogFile& file, const LogRows& rows,
                         std::optional<KSyntaxHighlighting::Definition> syntax)
    : m_file(file), m_rows(rows), m_syntax(std::move(syntax)) {}

void LineLayouts::setStyle(const Style& style) {
    if (style == m_style)
        return;
    if (style.foldsLongLines != m_style.foldsLongLines)
        m_toggled.clear();
    if (style.isDark != m_style.isDark)
        m_highlighter.reset();
    m_style = style;
    m_cache.clear();
}

void LineLayouts::toggleFold(qint64 line) {
    if (!m_toggled.remove(line))
        m_toggled << line;
    m_cache.remove(line);
}

void LineLayouts::forgetFrom(qint64 line) {
    m_cache.removeIf([line](const auto& entry) { return entry.key() >= line; });
}

std::shared_ptr<const LaidOutLine> LineLayouts::at(qint64 line) {
    if (auto known = m_cache.value(line))
        return known;
    if (m_cache.size() > 250 || m_cachedLength > 2 * lineLengthLimit) {
        m_cache.clear();
        m_cachedLength = 0;
    }
    if (!m_highlighter)
        m_highlighter =
            m_syntax ? std::make_unique<LineHighlighter>(*m_syntax) : std::make_unique<LineHighlighter>();

    const auto laidOut = std::make_shared<LaidOutLine>();
    QString text = m_file.line(line);
    laidOut->isLong = text.size() > foldLength;
    if (laidOut->isLong && m_style.foldsLongLines != m_toggled.contains(line)) {
        const qsizetype kept = foldLength * 3 / 4;
        laidOut->foldedLength = text.size() - kept;
        text.truncate(kept);
    }
    const bool wraps = m_style.wraps || (laidOut->isLong && laidOut->foldedLength == 0);
    QTextOption option;
    option.setWrapMode(wraps ? QTextOption::WrapAnywhere : QTextOption::NoWrap);
    option.setTextDirection(Qt::LeftToRight);
    option.setTabStopDistance(8 * QFontMetricsF(m_style.font).horizontalAdvance('0'));

    QTextLayout& layout = laidOut->layout;
    layout.setText(text);
    layout.setFont(m_style.font);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    layout.setFormats(
        m_syntax ? m_highlighter->formatsInContext(line, [this](qint64 at) { return m_file.line(at); })
                 : m_highlighter->formatsFor(text));
    layout.beginLayout();
    for (QTextLine part = layout.createLine(); part.isValid(); part = layout.createLine())
        part.setLineWidth(std::max(m_style.width, 100));
    layout.endLayout();
    m_cachedLength += text.size();
    return m_cache[line] = laidOut;
}

int LineLayouts::partsOf(qint64 row) {
    const qint64 line = m_rows.shown().at(row);
    const qint64 bytes = m_file.starts().startOf(line + 1) - m_file.starts().startOf(line);
    const bool isFolded = m_style.foldsLongLines != m_toggled.contains(line);
    return !m_style.wraps && (bytes <= foldLength || isFolded) ? 1 : at(line)->layout.lineCount();
}

RowPart LineLayouts::moved(RowPart place, int parts) {
    const qint64 rows = m_rows.shown().count();
    if (rows == 0)
        return {};
    place.part += parts;
    while (place.part < 0 && place.row > 0)
        place.part += partsOf(--place.row);
    while (place.part >= partsOf(place.row) && place.row + 1 < rows)
        place.part -= partsOf(place.row++);
    return {place.row, std::clamp(place.part, 0, partsOf(place.row) - 1)};
}

} // namespace wheelwright
