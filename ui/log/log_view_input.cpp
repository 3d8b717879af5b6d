#include "ui/log/log_view.h"

#include "ui/log/source_window.h"
#include "ui/widgets/messages.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QScrollBar>

namespace wheelwright {

void LogView::addActions() {
    const auto add = [this](const char* name, const QList<QKeySequence>& keys, auto run) {
        auto* action = new QAction(this);
        action->setObjectName(name);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        connect(action, &QAction::triggered, this, run);
        addAction(action);
        return action;
    };
    const auto addSwitch = [&](const char* name, bool isOn) {
        QAction* action = add(name, {}, [] {});
        action->setCheckable(true);
        action->setChecked(isOn);
        connect(action, &QAction::toggled, this, &LogView::updateRange);
        m_viewActions << action;
        return action;
    };
    add("copy", {QKeySequence::Copy}, [this] { copy(); });
    add("select-all", {QKeySequence::SelectAll}, [this] {
        if (!isEmpty())
            selectLines(0, file()->lineCount() - 1);
    });
    add("", {}, [] {})->setSeparator(true);
    m_wraps = addSwitch("wrap", false);
    m_showsTimes = addSwitch("times", false);
    m_foldsProgress = addSwitch("fold-progress", true);
    m_foldsLongLines = addSwitch("fold-long-lines", true);
    m_viewActions << add("zoom-in", {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal}, [this] { zoom(1); })
                  << add("zoom-out", {QKeySequence::ZoomOut}, [this] { zoom(-1); })
                  << add("zoom-reset", {Qt::CTRL | Qt::Key_0}, [this] { zoom(0); });
    connect(m_wraps, &QAction::toggled, this, [this] { horizontalScrollBar()->setValue(0); });
    connect(m_foldsProgress, &QAction::toggled, this, [this](bool folds) {
        if (m_log)
            rows().setFoldsProgress(folds);
    });
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void LogView::label() {
    setAccessibleName(m_sourceName.isEmpty() ? tr("Log") : m_sourceName);
    const QMap<QString, QString> texts{{"copy", tr("&Copy")},
                                       {"select-all", tr("Select &all")},
                                       {"wrap", tr("&Wrap lines")},
                                       {"times", tr("Show &times")},
                                       {"fold-progress", tr("Fold &progress lines")},
                                       {"fold-long-lines", tr("Fold &long lines")},
                                       {"zoom-in", tr("Zoom &in")},
                                       {"zoom-out", tr("Zoom &out")},
                                       {"zoom-reset", tr("&Normal size")}};
    for (QAction* action : actions())
        action->setText(texts.value(action->objectName()));
    viewport()->update();
}

void LogView::copy() {
    LogExcerpt excerpt = selection();
    if (m_anchor == m_cursor && !isEmpty())
        excerpt = {file()->store(),
                   file()->starts(),
                   rows().passing(),
                   {currentLine(), 0},
                   {currentLine(), TextPosition::lineEnd}};
    runInBackgroundOrShowError(
        this, [excerpt] { return excerpt.text(); },
        [](const QString& text) {
            if (!text.isEmpty())
                QApplication::clipboard()->setText(text);
        });
}

void LogView::select(TextPosition anchor, TextPosition cursor) {
    m_anchor = anchor;
    if (std::exchange(m_cursor, cursor).line != cursor.line)
        emit currentLineChanged(cursor.line);
    viewport()->update();
}

void LogView::selectLines(qint64 anchor, qint64 cursor) {
    const bool downwards = anchor <= cursor;
    select({anchor, downwards ? 0 : TextPosition::lineEnd}, {cursor, downwards ? TextPosition::lineEnd : 0});
}

void LogView::toggleFold(qint64 line) {
    if (rows().foldedBefore(line) > 0 || rows().endsOpenFold(line))
        rows().toggleFold(line);
    else
        m_log->layouts.toggleFold(line);
    horizontalScrollBar()->setValue(0);
    setFollowing(false);
    updateRange();
}

std::optional<LogView::Part> LogView::partAt(QPoint point) const {
    const QList<Part> parts = partsInView();
    if (parts.isEmpty())
        return std::nullopt;
    return parts[std::clamp<qsizetype>(point.y() / lineHeight(), 0, parts.size() - 1)];
}

TextPosition LogView::positionAt(QPoint point) const {
    const auto part = partAt(point);
    if (!part)
        return {};
    const qsizetype column = part->text.xToCursor(point.x() - textLeft());
    // A position past the end of a folded line includes its hidden part.
    const bool takesRest = part->laidOut->foldedLength > 0 && column == part->laidOut->layout.text().size();
    return {part->line, takesRest ? TextPosition::lineEnd : column};
}

std::optional<SourcePlace> LogView::linkAt(QPoint point) const {
    const auto part = partAt(point);
    if (!part || point.x() < gutterWidth() || point.y() > part->top + lineHeight() ||
        point.x() > textLeft() + part->text.naturalTextWidth())
        return std::nullopt;
    const qsizetype column = part->text.xToCursor(point.x() - textLeft(), QTextLine::CursorOnCharacter);
    for (const SourcePlace& place : sourcePlacesIn(part->laidOut->layout.text())) {
        if (column >= place.from && column < place.to)
            return place;
    }
    return std::nullopt;
}

void LogView::mousePressEvent(QMouseEvent* event) {
    m_dragPoint = event->position().toPoint();
    const auto part = partAt(m_dragPoint);
    if (!part || event->button() != Qt::LeftButton)
        return;
    const bool inGutter = m_dragPoint.x() < gutterWidth();
    const bool onFoldSign = inGutter && m_dragPoint.x() >= gutterWidth() - lineHeight();
    if (foldLabelRect(*part).contains(m_dragPoint) || (onFoldSign && foldOf(*part) != Fold::None))
        return toggleFold(part->line);
    m_drag = inGutter ? Drag::Lines : Drag::Letters;
    if (m_anchor.line < 0 || !event->modifiers().testFlag(Qt::ShiftModifier))
        m_anchor = positionAt(m_dragPoint);
    dragTo(m_dragPoint);
}

void LogView::dragTo(QPoint point) {
    const TextPosition position = positionAt(point);
    if (m_drag == Drag::Lines)
        selectLines(m_anchor.line, position.line);
    else
        select(m_anchor, position);
    if (m_anchor != m_cursor) // otherwise the text would scroll away under the mouse
        setFollowing(false);
}

void LogView::mouseMoveEvent(QMouseEvent* event) {
    const QPoint point = event->position().toPoint();
    if (m_drag != Drag::None) {
        dragTo(m_dragPoint = point);
        if (viewport()->rect().contains(point))
            m_dragScroll.stop();
        else if (!m_dragScroll.isActive())
            m_dragScroll.start(40, this);
        return;
    }
    const auto part = partAt(point);
    const auto link = linkAt(point);
    const bool onLabel = part && foldLabelRect(*part).contains(point);
    const bool onText = part && point.x() >= gutterWidth();
    viewport()->setCursor(link || onLabel ? Qt::PointingHandCursor
                          : onText        ? Qt::IBeamCursor
                                          : Qt::ArrowCursor);
    if (link || m_linkLine >= 0)
        viewport()->update();
    m_linkLine = link ? part->line : -1;
    m_link = link ? TextSpan{link->from, link->to} : TextSpan();
}

// Scrolls while a drag is outside the view. The further the mouse is, the faster it scrolls.
void LogView::timerEvent(QTimerEvent* event) {
    if (event->timerId() != m_dragScroll.timerId())
        return QAbstractScrollArea::timerEvent(event);
    const auto beyond = [](int at, int size) { return at < 0 ? at : std::max(0, at - size); };
    scrollBy(beyond(m_dragPoint.y(), viewport()->height()) / 4);
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() +
                                    beyond(m_dragPoint.x(), viewport()->width()));
    dragTo(m_dragPoint);
}

void LogView::mouseReleaseEvent(QMouseEvent* event) {
    m_dragScroll.stop();
    if (std::exchange(m_drag, Drag::None) != Drag::Letters || m_anchor != m_cursor)
        return;
    if (const auto link = linkAt(event->position().toPoint()))
        openSourceWindow(this, file()->path(), *link);
}

void LogView::mouseDoubleClickEvent(QMouseEvent* event) {
    const TextPosition position = positionAt(event->position().toPoint());
    if (position.line < 0 || event->button() != Qt::LeftButton)
        return;
    const QString text = file()->line(position.line);
    const auto inWord = [&](qsizetype at) {
        return at >= 0 && at < text.size() && (text[at].isLetterOrNumber() || text[at] == '_');
    };
    TextSpan word{std::min(position.column, text.size()), std::min(position.column, text.size())};
    while (inWord(word.from - 1))
        --word.from;
    while (inWord(word.to))
        ++word.to;
    select({position.line, word.from}, {position.line, word.to});
}

void LogView::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y()))
        return QAbstractScrollArea::wheelEvent(event);
    const bool zooms = event->modifiers().testFlag(Qt::ControlModifier);
    m_wheelRest += turn.y() * (zooms ? 1 : QApplication::wheelScrollLines());
    const int steps = m_wheelRest / QWheelEvent::DefaultDeltasPerStep;
    m_wheelRest %= QWheelEvent::DefaultDeltasPerStep;
    if (zooms && steps != 0)
        zoom(steps);
    else
        scrollBy(-steps);
}

void LogView::moveCursor(qint64 rowCount, bool extends) {
    const LineSet& shown = rows().shown();
    const qint64 row = currentLine() < 0 ? top().row : shown.countBefore(currentLine()) + rowCount;
    const qint64 line = shown.at(std::clamp<qint64>(row, 0, shown.count() - 1));
    selectLines(extends && m_anchor.line >= 0 ? m_anchor.line : line, line);
    bringIntoView({line, 0}, false);
}

void LogView::activateCurrentLine() {
    const QList<SourcePlace> places = sourcePlacesIn(file()->line(currentLine()));
    if (!places.isEmpty())
        openSourceWindow(this, file()->path(), places.first());
}

void LogView::keyPressEvent(QKeyEvent* event) {
    if (isEmpty())
        return QAbstractScrollArea::keyPressEvent(event);
    const bool extends = event->modifiers().testFlag(Qt::ShiftModifier);
    const bool hasCurrent = rows().shown().contains(currentLine());
    const qint64 all = rows().shown().count();
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        moveCursor(key == Qt::Key_Up ? -1 : 1, extends);
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        const int parts = key == Qt::Key_PageUp ? -partsOnScreen() : partsOnScreen();
        extends ? moveCursor(parts, true) : scrollBy(parts);
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        if (extends || hasCurrent)
            moveCursor(key == Qt::Key_Home ? -all : all, extends);
        scrollTo(key == Qt::Key_Home ? RowPart() : lastTop());
    } else if (key == Qt::Key_Space && hasCurrent) {
        toggleFold(currentLine());
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && hasCurrent) {
        activateCurrentLine();
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace wheelwright
