#pragma once

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/State>

#include <QTextLayout>

#include <functional>

namespace wheelwright {

// Colours single lines, so only those on screen cost anything.
class LineHighlighter : public KSyntaxHighlighting::AbstractHighlighter {
public:
    LineHighlighter(); // for a log
    explicit LineHighlighter(const KSyntaxHighlighting::Definition& syntax);

    // Highlights the line on its own.
    QList<QTextLayout::FormatRange> formatsFor(const QString& line);
    // For source code: also reads the preceding lines, because a comment may have begun there.
    QList<QTextLayout::FormatRange> formatsInContext(qint64 line,
                                                     const std::function<QString(qint64)>& textOf);

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override;

private:
    KSyntaxHighlighting::State highlight(const QString& line, const KSyntaxHighlighting::State& state);

    QList<QTextLayout::FormatRange> m_ranges;
    QHash<qint64, KSyntaxHighlighting::State> m_stateBefore;
};

} // namespace wheelwright
