#pragma once

#include "log/log_rows.h"
#include "ui/log/line_highlighter.h"

#include <KSyntaxHighlighting/Definition>

#include <QSet>

namespace wheelwright {

struct LaidOutLine {
    QTextLayout layout; // of the part on show
    qsizetype foldedLength = 0;
    bool isLong = false;
};

// A place to scroll to. A wrapped line is one row of several parts, which may fill many screens.
struct RowPart {
    qint64 row = 0;
    int part = 0;

    auto operator<=>(const RowPart&) const = default;
};

// Lays out the lines near the screen. A long line is folded or wrapped, so none is wider than a few screens.
class LineLayouts {
public:
    struct Style {
        QFont font;
        int width = 0;
        bool wraps = false;
        bool foldsLongLines = true;
        bool isDark = false;

        bool operator==(const Style&) const = default;
    };

    static constexpr qsizetype foldLength = 400;

    // With a syntax, the file is source code and not a log.
    LineLayouts(const LogFile& file, const LogRows& rows,
                std::optional<KSyntaxHighlighting::Definition> syntax);

    void setStyle(const Style& style);
    void toggleFold(qint64 line);
    void forgetFrom(qint64 line);

    std::shared_ptr<const LaidOutLine> at(qint64 line);
    int partsOf(qint64 row);
    RowPart moved(RowPart place, int parts); // stops at either end

private:
    const LogFile& m_file;
    const LogRows& m_rows;
    std::optional<KSyntaxHighlighting::Definition> m_syntax;
    std::unique_ptr<LineHighlighter> m_highlighter;
    Style m_style;
    QSet<qint64> m_toggled;
    QHash<qint64, std::shared_ptr<const LaidOutLine>> m_cache;
    qsizetype m_cachedLength = 0;
};

} // namespace wheelwright
