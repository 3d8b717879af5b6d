#pragma once

#include <KSyntaxHighlighting/AbstractHighlighter>

#include <QTextLayout>

namespace wheelwright {

// Colours one log line with no regard to its neighbours, so only those on screen cost anything.
class LineHighlighter : public KSyntaxHighlighting::AbstractHighlighter {
public:
    LineHighlighter();
    QList<QTextLayout::FormatRange> formatsFor(const QString& line);

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override;

private:
    QList<QTextLayout::FormatRange> m_ranges;
};

} // namespace wheelwright
