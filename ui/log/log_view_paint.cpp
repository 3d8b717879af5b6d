#include "ui/log/log_view.h"

#include "ui/log/mark_strip.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QPainter>
#include <QScrollBar>

namespace wheelwright {
namespace {

constexpr int gap = 6;

QColor faded(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

// `shape` is given in a unit square, which is centred on `cell`.
void paintShape(QPainter& painter, const QRectF& cell, const QPolygonF& shape, const QColor& color) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(cell.center());
    painter.scale(cell.height() * 0.6, cell.height() * 0.6);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(shape);
    painter.restore();
}

} // namespace

int LogView::timesWidth() const {
    return m_showsTimes->isChecked() ? fontMetrics().horizontalAdvance("00:00:00") + 2 * gap : 0;
}

// The gutter holds the time, the severity icon, the line number and the fold arrow.
int LogView::gutterWidth() const {
    const int digits = static_cast<int>(QString::number(std::max<qint64>(999, file()->lineCount())).size());
    return timesWidth() + 2 * lineHeight() + digits * fontMetrics().horizontalAdvance('0');
}

int LogView::textLeft() const {
    return gutterWidth() + gap - horizontalScrollBar()->value();
}

QList<LogView::Part> LogView::partsInView() const {
    QList<Part> parts;
    if (isEmpty())
        return parts;
    int y = 0;
    for (RowPart at = top(); at.row < rows().shown().count() && y < viewport()->height();
         at = {at.row + 1, 0}) {
        const qint64 line = rows().shown().at(at.row);
        const auto laidOut = m_log->layouts.at(line);
        for (; at.part < laidOut->layout.lineCount() && y < viewport()->height(); y += lineHeight())
            parts << Part{line, laidOut, laidOut->layout.lineAt(at.part++), y};
    }
    return parts;
}

QRect LogView::rectOf(TextPosition position) const {
    for (const Part& part : partsInView()) {
        const qsizetype column = position.column - part.text.textStart();
        if (part.line == position.line && column >= 0 && column <= part.text.textLength())
            return {textLeft() + qRound(part.text.cursorToX(static_cast<int>(position.column))), part.top, 1,
                    lineHeight()};
    }
    return {};
}

LogView::Fold LogView::foldOf(const Part& part) const {
    if (rows().foldedBefore(part.line) > 0 || part.laidOut->foldedLength > 0)
        return Fold::Closed;
    return part.laidOut->isLong || rows().endsOpenFold(part.line) ? Fold::Open : Fold::None;
}

QString LogView::foldLabel(const Part& part) const {
    if (part.text.lineNumber() + 1 < part.laidOut->layout.lineCount())
        return {};
    if (const qint64 lines = rows().foldedBefore(part.line); lines > 0)
        return tr("%Ln earlier line(s)", nullptr, static_cast<int>(lines));
    const int letters = static_cast<int>(part.laidOut->foldedLength);
    return letters > 0 ? tr("%Ln more character(s)", nullptr, letters) : QString();
}

// After the text, or at the window's edge where the text runs past it.
QRect LogView::foldLabelRect(const Part& part) const {
    const QString label = foldLabel(part);
    if (label.isEmpty())
        return {};
    const int width = fontMetrics().horizontalAdvance(label) + 2 * gap;
    const int left = textLeft() + qCeil(part.text.naturalTextWidth()) + 2 * gap;
    return {std::min(left, viewport()->width() - width), part.top, width, lineHeight()};
}

void LogView::paintGutter(QPainter& painter, const Part& part) const {
    static const QPolygonF cross{{{-.5, -.3},
                                  {-.3, -.5},
                                  {0, -.2},
                                  {.3, -.5},
                                  {.5, -.3},
                                  {.2, 0},
                                  {.5, .3},
                                  {.3, .5},
                                  {0, .2},
                                  {-.3, .5},
                                  {-.5, .3},
                                  {-.2, 0}}};
    static const QPolygonF triangle{{{-.55, .45}, {0, -.5}, {.55, .45}}};
    static const QPolygonF closed{{{-.2, -.35}, {.3, 0}, {-.2, .35}}};
    static const QPolygonF open{{{-.35, -.2}, {0, .3}, {.35, -.2}}};
    const int side = lineHeight();
    const QRect sign(timesWidth(), part.top, side, side);
    const QRect foldSign(gutterWidth() - side, part.top, side, side);

    painter.setPen(colorOf(part.line == currentLine() ? Tone::Plain : Tone::Quiet));
    painter.drawText(QRect(sign.topRight(), foldSign.bottomLeft()), Qt::AlignRight | Qt::TextDontClip,
                     QString::number(part.line + 1));
    if (m_showsTimes->isChecked()) {
        const QString stamp = file()->clockTime(part.line);
        painter.drawText(QRect(gap, part.top, timesWidth(), side), Qt::AlignLeft,
                         stamp.isEmpty() && m_clock ? m_clock(file()->starts().startOf(part.line)) : stamp);
    }
    if (m_marks->isVisible() && rows().errors().contains(part.line))
        paintShape(painter, sign, cross, colorOf(Tone::Bad));
    else if (m_marks->isVisible() && rows().issues().contains(part.line))
        paintShape(painter, sign, triangle, colorOf(Tone::Caution));
    if (const Fold fold = foldOf(part); fold != Fold::None)
        paintShape(painter, foldSign, fold == Fold::Closed ? closed : open, colorOf(Tone::Quiet));
}

void LogView::paintText(QPainter& painter, const Part& part, const QList<TextSpan>& matches) const {
    const int left = textLeft();
    const qsizetype start = part.text.textStart();
    const qsizetype end = start + part.text.textLength();
    const auto area = [&](TextSpan span) {
        if (span.to <= start || span.from > end)
            return QRectF();
        const qreal from = left + part.text.cursorToX(static_cast<int>(std::max(span.from, start)));
        const qreal to = span.to == TextPosition::lineEnd
                             ? viewport()->width()
                             : left + part.text.cursorToX(static_cast<int>(std::min(span.to, end)));
        return QRectF(from, part.top, to - from, lineHeight());
    };

    const auto [from, to] = std::minmax(m_anchor, m_cursor);
    if (from != to && part.line >= from.line && part.line <= to.line)
        painter.fillRect(area({part.line == from.line ? from.column : 0,
                               part.line == to.line ? to.column : TextPosition::lineEnd}),
                         faded(palette().color(QPalette::Highlight), 70));
    else if (part.line == currentLine())
        painter.fillRect(area({0, TextPosition::lineEnd}), palette().alternateBase());
    for (const TextSpan& match : matches) {
        if (const QRectF box = area(match); !box.isEmpty()) {
            painter.fillRect(box, faded(matchColor(), 50));
            painter.setPen(matchColor());
            painter.drawRect(box.adjusted(0, 0, -1, -1));
        }
    }
    painter.setPen(palette().color(QPalette::Text));
    // A fallback font may make a line taller; its baseline stays with the others.
    part.text.draw(&painter, QPointF(left, part.top + fontMetrics().ascent() - part.text.ascent()));
    if (const QRectF link = area(m_link); part.line == m_linkLine && !link.isEmpty())
        painter.drawLine(link.bottomLeft() - QPointF(0, 1), link.bottomRight() - QPointF(0, 1));

    if (const QRect label = foldLabelRect(part); !label.isEmpty()) {
        painter.fillRect(label, palette().base());
        painter.fillRect(label.adjusted(0, 1, 0, -1), faded(colorOf(Tone::Quiet), 36));
        painter.setPen(colorOf(Tone::Quiet));
        painter.drawText(label, Qt::AlignCenter, foldLabel(part));
    }
}

void LogView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (isEmpty()) {
        const bool isWaiting = m_log && (search().isBusy() || file()->isBehind());
        painter.setPen(colorOf(Tone::Quiet));
        if (!isWaiting)
            painter.drawText(viewport()->rect(), Qt::AlignCenter,
                             m_log && file()->lineCount() > 0 ? tr("No lines match the filter.")
                                                              : tr("The log is empty."));
        return;
    }
    const QList<Part> parts = partsInView();
    m_paintedGutter = gutterWidth();
    painter.fillRect(0, 0, m_paintedGutter, viewport()->height(), palette().alternateBase());
    for (const Part& part : parts) {
        if (part.text.lineNumber() == 0 || part.top == 0)
            paintGutter(painter, part);
    }

    painter.setClipRect(viewport()->rect().adjusted(gutterWidth(), 0, 0, 0));
    int widest = 0;
    QList<TextSpan> matches;
    for (const Part& part : parts) {
        if (part.text.lineNumber() == 0 || part.top == 0)
            matches = search().pattern() && search().matches().contains(part.line)
                          ? search().pattern()->spansIn(part.laidOut->layout.text())
                          : QList<TextSpan>();
        paintText(painter, part, matches);
        widest = std::max(widest, qCeil(part.text.naturalTextWidth()) + foldLabelRect(part).width());
    }
    QScrollBar* bar = horizontalScrollBar();
    bar->setPageStep(viewport()->width());
    bar->setMaximum(std::max(bar->value(), gutterWidth() + gap + widest - viewport()->width()));
}

} // namespace wheelwright
