#include "ui/log/line_highlighter.h"

#include "ui/widgets/highlighting.h"

namespace wheelwright {

LineHighlighter::LineHighlighter() : LineHighlighter(syntaxNamed("Bazel Log")) {}

LineHighlighter::LineHighlighter(const KSyntaxHighlighting::Definition& syntax) {
    AbstractHighlighter::setDefinition(syntax);
    AbstractHighlighter::setTheme(syntaxTheme());
}

KSyntaxHighlighting::State LineHighlighter::highlight(const QString& line,
                                                      const KSyntaxHighlighting::State& state) {
    constexpr int highlightedLength = 1000; // the rest of a longer line is only compiler arguments
    m_ranges.clear();
    return highlightLine(QStringView(line).left(highlightedLength), state);
}

QList<QTextLayout::FormatRange> LineHighlighter::formatsFor(const QString& line) {
    highlight(line, {});
    return m_ranges;
}

QList<QTextLayout::FormatRange>
LineHighlighter::formatsInContext(qint64 line, const std::function<QString(qint64)>& textOf) {
    constexpr qint64 stride = 128;
    const qint64 earliest = std::max<qint64>(0, line / stride - 1) * stride;
    qint64 at = line;
    while (at > earliest && !m_stateBefore.contains(at))
        --at;
    for (; at <= line; ++at)
        m_stateBefore.insert(at + 1, highlight(textOf(at), m_stateBefore.value(at)));
    return m_ranges;
}

void LineHighlighter::applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) {
    if (length == 0 || format.isDefaultTextStyle(theme()))
        return;
    m_ranges << QTextLayout::FormatRange{offset, length, readableStyle(format, theme())};
}

} // namespace wheelwright
