#pragma once

#include "ui/widgets/memory_plot.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace wheelwright {

// RAM and swap in use, with a warning in words when they run short.
class MemoryGauges : public QWidget {
    Q_OBJECT

public:
    MemoryGauges();
    void setSample(const MemorySample& sample, const QList<MemoryPoint>& history = {});

private:
    QProgressBar* m_ram = new QProgressBar;
    QProgressBar* m_swap = new QProgressBar;
    MemoryPlot* m_plot = new MemoryPlot;
    QLabel* m_warning;
    QPushButton* m_swapCommands;
    Memory m_memory;
};

} // namespace wheelwright
