#pragma once

#include "engine/build_state.h"

#include <QWidget>

namespace wheelwright {

// The shares of RAM and swap in use, from the build's start until now.
class MemoryPlot : public QWidget {
    Q_OBJECT

public:
    MemoryPlot();
    void setHistory(const QList<MemoryPoint>& history);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<MemoryPoint> m_history;
};

} // namespace wheelwright
