#include "ui/log/log_view.h"

#include "ui/log/mark_strip.h"
#include "ui/widgets/highlighting.h"
#include "ui/widgets/relabelling.h"
#include "ui/widgets/theme.h"

#include <QFileInfo>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace wheelwright {

LogView::LogView(const QString& name) : m_marks(new MarkStrip(this)) {
    setObjectName(name);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    // The scroll bars are always shown, because showing or hiding one would change how much text fits.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    horizontalScrollBar()->setSingleStep(24);
    setViewportMargins(0, 0, MarkStrip::thickness, 0);
    viewport()->setMouseTracking(true);
    connect(m_marks, &MarkStrip::picked, this, &LogView::revealLine);
    addActions();
    retranslateWith(this, [this] { label(); });
}

LogView::~LogView() = default;

void LogView::open(const QString& path) {
    adopt(std::make_unique<OpenLog>(path, std::nullopt));
    setFollowing(true);
}

void LogView::openSource(const QString& path) {
    m_foldsProgress->setChecked(false);
    m_foldsProgress->setVisible(false);
    m_showsTimes->setVisible(false);
    m_marks->hide();
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    m_sourceName = QFileInfo(path).fileName();
    label();
    setViewportMargins({});
    adopt(std::make_unique<OpenLog>(path, syntaxForFile(path)));
    setFollowing(false);
}

void LogView::adopt(std::unique_ptr<OpenLog> log) {
    m_log = std::move(log);
    m_anchor = m_cursor = {};
    m_offsetToReveal = m_lineToReveal = std::nullopt;
    m_topLine = m_topPart = 0;
    m_log->rows.setFoldsProgress(m_foldsProgress->isChecked());
    m_marks->setRows(&m_log->rows);
    connect(&m_log->file, &LogFile::grew, this, [this](qint64 fromLine) {
        m_log->layouts.forgetFrom(fromLine);
        if (std::max(m_anchor, m_cursor).line >= file()->lineCount())
            select({}, {});
        if (m_offsetToReveal)
            reveal(*m_offsetToReveal);
        else if (m_lineToReveal)
            revealLine(*m_lineToReveal);
        takeRows(fromLine);
    });
    connect(&m_log->rows, &LogRows::changed, this, &LogView::takeRows);
    connect(&m_log->file, &LogFile::caughtUp, this, [this] {
        if (isEmpty())
            viewport()->update();
    });
    horizontalScrollBar()->setRange(0, 0);
    updateRange();
}

void LogView::refresh() {
    if (m_log)
        m_log->file.refresh();
}

void LogView::reveal(qint64 offset) {
    m_lineToReveal.reset();
    m_offsetToReveal = offset;
    if (m_log && offset < file()->indexedSize())
        revealLine(file()->lineAt(offset));
}

void LogView::revealLine(qint64 line) {
    m_offsetToReveal.reset();
    m_lineToReveal = line;
    if (!m_log || line < 0 || line >= file()->lineCount())
        return;
    m_lineToReveal.reset();
    rows().show(line);
    selectLines(line, line);

    qsizetype column = 0;
    if (search().pattern() && search().matches().contains(line))
        column = search().pattern()->spansIn(file()->line(line)).value(0).from;
    if (const auto laidOut = m_log->layouts.at(line);
        laidOut->foldedLength > 0 && column >= laidOut->layout.text().size())
        toggleFold(line);
    bringIntoView({line, column}, true);
}

void LogView::revealNext(const LineSet& lines, bool forwards) {
    const bool hasCurrent = currentLine() >= 0;
    if (const auto line = forwards ? lines.after(hasCurrent ? currentLine() : topLine() - 1)
                                   : lines.before(hasCurrent ? currentLine() : topLine() + partsOnScreen()))
        revealLine(*line);
}

void LogView::setFollowing(bool follows) {
    if (std::exchange(m_following, follows) == follows)
        return;
    updateRange();
    emit followingChanged(follows);
}

void LogView::setClock(std::function<QString(qint64)> clock) {
    m_clock = std::move(clock);
    viewport()->update();
}

LogExcerpt LogView::selection() const {
    if (!m_log || m_anchor == m_cursor)
        return {};
    return {file()->store(), file()->starts(), rows().passing(), std::min(m_anchor, m_cursor),
            std::max(m_anchor, m_cursor)};
}

bool LogView::isEmpty() const {
    return !m_log || rows().shown().count() == 0;
}

int LogView::lineHeight() const {
    return fontMetrics().lineSpacing();
}

int LogView::partsOnScreen() const {
    return std::max(1, viewport()->height() / lineHeight());
}

qint64 LogView::topLine() const {
    return isEmpty() ? 0 : rows().shown().at(top().row);
}

RowPart LogView::top() const {
    if (isEmpty())
        return {};
    const LineSet& shown = rows().shown();
    const qint64 row = std::min(shown.countBefore(m_topLine), shown.count() - 1);
    const RowPart wanted{row, shown.contains(m_topLine) ? std::min(m_topPart, m_log->layouts.partsOf(row) - 1)
                                                        : 0};
    return row + partsOnScreen() < shown.count() ? wanted : std::min(wanted, lastTop());
}

RowPart LogView::lastTop() const {
    if (isEmpty())
        return {};
    const qint64 last = rows().shown().count() - 1;
    return m_log->layouts.moved({last, m_log->layouts.partsOf(last)}, -partsOnScreen());
}

void LogView::place(RowPart top) {
    m_topLine = isEmpty() ? 0 : rows().shown().at(top.row);
    m_topPart = top.part;
}

void LogView::scrollTo(RowPart top) {
    const RowPart last = lastTop();
    place(std::min(top, last));
    setFollowing(top >= last);
    updateRange();
}

void LogView::scrollBy(int parts) {
    if (!isEmpty() && parts != 0)
        scrollTo(m_log->layouts.moved(top(), parts));
}

void LogView::bringIntoView(TextPosition position, bool withContext) {
    const auto laidOut = m_log->layouts.at(position.line);
    const int column = static_cast<int>(std::min(position.column, laidOut->layout.text().size()));
    const QTextLine text = laidOut->layout.lineForTextPosition(column);
    const RowPart target{rows().shown().countBefore(position.line), text.isValid() ? text.lineNumber() : 0};
    const RowPart first = top();
    const int context = withContext ? partsOnScreen() / 3 : 0;
    const RowPart last = m_log->layouts.moved(first, partsOnScreen() - 1 - context / 2);
    if (target < first || target > last)
        place(m_log->layouts.moved(target, withContext || target < first ? -context : 1 - partsOnScreen()));
    setFollowing(false);

    if (withContext && text.isValid()) {
        const int x = static_cast<int>(text.cursorToX(column));
        const int width = viewport()->width() - gutterWidth();
        QScrollBar* bar = horizontalScrollBar();
        if (x < bar->value() || x > bar->value() + width * 9 / 10) {
            bar->setMaximum(std::max(bar->maximum(), x - width / 2));
            bar->setValue(x - width / 2);
        }
    }
    updateRange();
}

// Painting takes longer than indexing a slice, and most slices lie below the screen.
void LogView::takeRows(qint64 fromLine) {
    updateScrollBar();
    if (m_following || gutterWidth() != m_paintedGutter ||
        rows().shown().countBefore(fromLine) <= top().row + partsOnScreen() + 1)
        viewport()->update();
}

void LogView::updateRange() {
    updateScrollBar();
    viewport()->update();
}

void LogView::updateScrollBar() {
    if (!m_log)
        return;
    m_log->layouts.setStyle({font(), viewport()->width() - gutterWidth() - lineHeight(), m_wraps->isChecked(),
                             m_foldsLongLines->isChecked(), isDarkTheme()});
    const RowPart last = lastTop();
    if (m_following)
        place(last);
    const QScopedValueRollback moving(m_movingBar, true);
    QScrollBar* bar = verticalScrollBar();
    bar->setPageStep(partsOnScreen());
    // One more step reaches the end of a row that begins above the last screen.
    bar->setMaximum(static_cast<int>(last.row) + (last.part > 0 ? 1 : 0));
    bar->setValue(top() == last ? bar->maximum() : static_cast<int>(top().row));
}

void LogView::scrollContentsBy(int /*dx*/, int dy) {
    if (m_movingBar)
        return;
    if (dy != 0)
        scrollTo({verticalScrollBar()->value(), 0});
    viewport()->update();
}

void LogView::resizeEvent(QResizeEvent* event) {
    const QRect area = viewport()->geometry();
    m_marks->setGeometry(area.right() + 1, area.top(), MarkStrip::thickness, area.height());
    updateRange();
    if (m_following || isEmpty() || !rows().shown().contains(currentLine()))
        return;
    // A diagnosis that appears above the view must not push the line that it is about off the screen.
    const qint64 depth = (rows().shown().countBefore(currentLine()) - top().row) * lineHeight();
    if (area.height() < event->oldSize().height() && depth < event->oldSize().height() &&
        depth > area.height() * 2 / 3)
        bringIntoView({currentLine(), 0}, true);
}

void LogView::changeEvent(QEvent* event) {
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange)
        updateRange();
}

void LogView::zoom(int steps) {
    QFont zoomed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    if (steps != 0)
        zoomed.setPointSize(std::clamp(fontInfo().pointSize() + steps, 5, 40));
    setFont(zoomed);
}

} // namespace wheelwright
