#pragma once

#include "log/log_excerpt.h"
#include "log/source_place.h"
#include "ui/log/line_layouts.h"

#include <QAbstractScrollArea>
#include <QBasicTimer>

namespace wheelwright {

class MarkStrip;

// Paints the lines on screen straight from the file. It follows the end until the reader scrolls up.
// Scrolling is in log_view.cpp, painting in log_view_paint.cpp, mouse and keys in log_view_input.cpp.
class LogView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit LogView(const QString& name);
    ~LogView() override;

    // These two throw an Error.
    void open(const QString& path);
    void openSource(const QString& path);
    void refresh();

    // These two scroll to and select a line, as soon as it has been indexed.
    void reveal(qint64 offset);
    void revealLine(qint64 line);
    // Reveals the next or previous of `lines`, starting from the current line, or from the screen if there is
    // none.
    void revealNext(const LineSet& lines, bool forwards);

    void setFollowing(bool follows);
    // `clock` returns the time at which a byte was written, for a log whose lines have no time stamps.
    void setClock(std::function<QString(qint64 offset)> clock);

    LogFile* file() const { return m_log ? &m_log->file : nullptr; }

    LogSearch& search() const { return m_log->search; }

    LogRows& rows() const { return m_log->rows; }

    bool isFollowing() const { return m_following; }

    qint64 currentLine() const { return m_cursor.line; } // -1 before anything is picked

    qint64 topLine() const;
    QRect rectOf(TextPosition position) const; // in the viewport; empty when it is off the screen
    LogExcerpt selection() const;

    // Actions for the window's View menu. Add them to the window to make their shortcuts work everywhere in
    // it.
    QList<QAction*> viewActions() const { return m_viewActions; }

signals:
    void followingChanged(bool follows);
    void currentLineChanged(qint64 line);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void timerEvent(QTimerEvent* event) override;

private:
    struct OpenLog {
        OpenLog(const QString& path, std::optional<KSyntaxHighlighting::Definition> syntax)
            : file(path), layouts(file, rows, std::move(syntax)) {}

        LogFile file;
        LogSearch search{file};
        LogRows rows{file, search};
        LineLayouts layouts;
    };

    // A line of the screen.
    struct Part {
        qint64 line = 0;
        std::shared_ptr<const LaidOutLine> laidOut;
        QTextLine text;
        int top = 0;
    };

    enum class Fold { None, Closed, Open };
    enum class Drag { None, Letters, Lines };

    void adopt(std::unique_ptr<OpenLog> log);
    void addActions();
    void label();
    bool isEmpty() const;
    int lineHeight() const;
    int partsOnScreen() const;
    int timesWidth() const;
    int gutterWidth() const;
    int textLeft() const;
    RowPart top() const;
    RowPart lastTop() const;
    void place(RowPart top);
    void scrollTo(RowPart top); // for scrolling by the user; also turns following on or off
    void scrollBy(int parts);
    void bringIntoView(TextPosition position, bool withContext);
    void updateRange();
    void updateScrollBar();
    void takeRows(qint64 fromLine);
    void zoom(int steps);

    QList<Part> partsInView() const;
    Fold foldOf(const Part& part) const;
    QString foldLabel(const Part& part) const;
    QRect foldLabelRect(const Part& part) const;
    void paintGutter(QPainter& painter, const Part& part) const;
    void paintText(QPainter& painter, const Part& part, const QList<TextSpan>& matches) const;

    std::optional<Part> partAt(QPoint point) const;
    TextPosition positionAt(QPoint point) const;
    std::optional<SourcePlace> linkAt(QPoint point) const;
    void select(TextPosition anchor, TextPosition cursor);
    void selectLines(qint64 anchor, qint64 cursor);
    void dragTo(QPoint point);
    void moveCursor(qint64 rows, bool extends);
    void toggleFold(qint64 line);
    void activateCurrentLine();
    void copy();

    std::unique_ptr<OpenLog> m_log;
    QString m_sourceName; // empty for a log
    MarkStrip* m_marks;
    QList<QAction*> m_viewActions;
    QAction* m_wraps = nullptr;
    QAction* m_showsTimes = nullptr;
    QAction* m_foldsProgress = nullptr;
    QAction* m_foldsLongLines = nullptr;
    std::function<QString(qint64)> m_clock;
    std::optional<qint64> m_offsetToReveal;
    std::optional<qint64> m_lineToReveal;
    qint64 m_topLine = 0; // not a row, so that filters and folds leave the reader where they are
    int m_topPart = 0;
    bool m_following = true;
    bool m_movingBar = false;
    int m_paintedGutter = 0;
    int m_wheelRest = 0;
    TextPosition m_anchor; // the selection runs from here to the cursor
    TextPosition m_cursor;
    Drag m_drag = Drag::None;
    QPoint m_dragPoint;
    QBasicTimer m_dragScroll;
    qint64 m_linkLine = -1; // under the mouse
    TextSpan m_link;
};

} // namespace wheelwright
