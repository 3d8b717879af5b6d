#pragma once

#include "log/log_file.h"
#include "ui/log/line_highlighter.h"

#include <QAbstractScrollArea>

namespace wheelwright {

// Paints the lines on screen straight from the file. It follows the end until the reader scrolls up.
class LogView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit LogView(const QString& name);

    void open(const QString& path); // throws an Error
    void refresh();
    // Scrolls to and selects the line that holds this byte, as soon as it has been indexed.
    void reveal(qint64 offset);

    LogFile* file() const { return m_file.get(); }

    QString selectedText() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}

    void keyPressEvent(QKeyEvent* event) override;

private:
    int rowsOnScreen() const;
    int gutterWidth() const;
    qint64 lineUnder(const QMouseEvent& event) const;
    void updateRange();
    int paintLine(QPainter& painter, qint64 line, int top);

    std::unique_ptr<LogFile> m_file;
    std::unique_ptr<LineHighlighter> m_highlighter;
    std::optional<qint64> m_toReveal;
    qint64 m_anchor = -1; // the selection runs from here to the cursor, in whole lines
    qint64 m_cursor = -1;
};

} // namespace wheelwright
