#include "ui/log/log_view.h"

#include "ui/widgets/basics.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace wheelwright {
namespace {

constexpr int margin = 6;

} // namespace

LogView::LogView(const QString& name) {
    setObjectName(name);
    setAccessibleName(tr("Log"));
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    horizontalScrollBar()->setSingleStep(24);

    auto* copy = new QAction(tr("&Copy"), this);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    connect(copy, &QAction::triggered, this, [this] { QApplication::clipboard()->setText(selectedText()); });
    addAction(copy);
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void LogView::open(const QString& path) {
    m_file = std::make_unique<LogFile>(path);
    if (!m_highlighter)
        m_highlighter = std::make_unique<LineHighlighter>();
    connect(m_file.get(), &LogFile::grew, this, &LogView::updateRange);
    m_anchor = m_cursor = -1;
    m_toReveal.reset();
    horizontalScrollBar()->setRange(0, 0);
    updateRange();
}

void LogView::refresh() {
    if (m_file)
        m_file->refresh();
}

void LogView::reveal(qint64 offset) {
    m_toReveal = offset;
    updateRange();
}

QString LogView::selectedText() const {
    QStringList lines;
    for (qint64 line = std::min(m_anchor, m_cursor); line >= 0 && line <= std::max(m_anchor, m_cursor);
         ++line)
        lines << m_file->line(line);
    return lines.join('\n');
}

int LogView::rowsOnScreen() const {
    return std::max(1, viewport()->height() / fontMetrics().lineSpacing());
}

int LogView::gutterWidth() const {
    return fontMetrics().horizontalAdvance(QString::number(std::max<qint64>(999, m_file->lineCount()))) +
           2 * margin;
}

void LogView::updateRange() {
    if (!m_file)
        return;
    QScrollBar* bar = verticalScrollBar();
    const bool following = bar->value() == bar->maximum();
    bar->setPageStep(rowsOnScreen());
    bar->setMaximum(static_cast<int>(std::clamp<qint64>(m_file->lineCount() - rowsOnScreen(), 0, INT_MAX)));
    if (m_toReveal && *m_toReveal < m_file->indexedSize()) {
        m_anchor = m_cursor = m_file->lineAt(*std::exchange(m_toReveal, std::nullopt));
        bar->setValue(static_cast<int>(m_cursor) - rowsOnScreen() / 3);
    } else if (following) {
        bar->setValue(bar->maximum());
    }
    viewport()->update();
}

int LogView::paintLine(QPainter& painter, qint64 line, int top) {
    const int height = fontMetrics().lineSpacing();
    const int gutter = gutterWidth();
    painter.setClipping(false);
    if (line >= std::min(m_anchor, m_cursor) && line <= std::max(m_anchor, m_cursor)) {
        QColor tint = palette().color(QPalette::Highlight);
        tint.setAlpha(60);
        painter.fillRect(0, top, viewport()->width(), height, tint);
    }
    painter.setPen(colorOf(Tone::Quiet));
    painter.drawText(QRect(0, top, gutter - margin, height), Qt::AlignRight, QString::number(line + 1));

    // A compiler's command line can be many screens long, and only its visible start is laid out.
    const QString text = m_file->line(line);
    const int scrolled = horizontalScrollBar()->value();
    const int column = fontMetrics().horizontalAdvance('0');
    const QString visible = text.left(qsizetype{2} * (scrolled + viewport()->width()) / column);
    QTextLayout layout(visible, font());
    layout.setFormats(m_highlighter->formatsFor(visible));
    layout.beginLayout();
    const QTextLine laidOut = layout.createLine();
    layout.endLayout();
    painter.setClipRect(gutter, top, viewport()->width(), height);
    painter.setPen(palette().color(QPalette::Text));
    layout.draw(&painter, QPointF(gutter + margin - scrolled, top));
    return gutter + 2 * margin +
           static_cast<int>(laidOut.naturalTextWidth() +
                            static_cast<qreal>((text.size() - visible.size()) * column));
}

void LogView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (!m_file || m_file->lineCount() == 0) {
        painter.setPen(colorOf(Tone::Quiet));
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("The log is empty."));
        return;
    }
    painter.fillRect(0, 0, gutterWidth(), viewport()->height(), palette().alternateBase());
    const qint64 first = verticalScrollBar()->value();
    int widest = 0;
    for (int row = 0; row <= rowsOnScreen() && first + row < m_file->lineCount(); ++row)
        widest = std::max(widest, paintLine(painter, first + row, row * fontMetrics().lineSpacing()));
    QScrollBar* bar = horizontalScrollBar();
    bar->setPageStep(viewport()->width());
    bar->setMaximum(std::max(bar->value(), widest - viewport()->width()));
}

void LogView::resizeEvent(QResizeEvent* /*event*/) {
    updateRange();
}

qint64 LogView::lineUnder(const QMouseEvent& event) const {
    const qint64 line =
        verticalScrollBar()->value() + qFloor(event.position().y() / fontMetrics().lineSpacing());
    return std::min(std::max<qint64>(line, 0), m_file->lineCount() - 1);
}

void LogView::mousePressEvent(QMouseEvent* event) {
    if (!m_file || event->button() != Qt::LeftButton)
        return;
    m_cursor = lineUnder(*event);
    if (m_anchor < 0 || !event->modifiers().testFlag(Qt::ShiftModifier))
        m_anchor = m_cursor;
    viewport()->update();
}

void LogView::mouseMoveEvent(QMouseEvent* event) {
    if (m_anchor < 0 || !event->buttons().testFlag(Qt::LeftButton))
        return;
    m_cursor = lineUnder(*event);
    QScrollBar* bar = verticalScrollBar();
    const int line = static_cast<int>(m_cursor);
    bar->setValue(std::clamp(bar->value(), line - rowsOnScreen() + 1, line));
    viewport()->update();
}

void LogView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Home)
        verticalScrollBar()->triggerAction(QScrollBar::SliderToMinimum);
    else if (event->key() == Qt::Key_End)
        verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

} // namespace wheelwright
