#pragma once

#include "record/build_state.h"

#include <QWidget>

namespace wheelwright {

// The shares of RAM and swap in use, from the build's start until now.
class MemoryPlot : public QWidget {
    Q_OBJECT

public:
    MemoryPlot();
    void setHistory(const QList<MemoryPoint>& history);
    // Lets the user pick a point in time with a click, or with the arrow keys and Enter.
    void makePickable();

signals:
    void picked(qint64 time);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    qint64 span() const;
    void pointAt(qsizetype index);
    QString pointedText() const;

    QList<MemoryPoint> m_history;
    qsizetype m_pointed = -1;
};

} // namespace wheelwright
