#include "ui/log/line_highlighter.h"

#include "ui/widgets/highlighting.h"

#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/State>

namespace wheelwright {

LineHighlighter::LineHighlighter() {
    AbstractHighlighter::setDefinition(syntaxNamed("Bazel Log"));
    AbstractHighlighter::setTheme(syntaxTheme());
}

QList<QTextLayout::FormatRange> LineHighlighter::formatsFor(const QString& line) {
    constexpr int highlightedLength = 1000; // beyond it lie only compilers' arguments
    const QString head = line.left(highlightedLength);
    highlightLine(QStringView(head), {});
    return std::exchange(m_ranges, {});
}

void LineHighlighter::applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) {
    if (format.isDefaultTextStyle(theme()))
        return;
    QTextCharFormat style;
    style.setForeground(format.textColor(theme()));
    style.setFontWeight(format.isBold(theme()) ? QFont::Bold : QFont::Normal);
    m_ranges << QTextLayout::FormatRange{offset, length, style};
}

} // namespace wheelwright
