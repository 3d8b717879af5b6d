#pragma once

#include "engine/memory_watch.h"

#include <QLabel>
#include <QProgressBar>

namespace wheelwright {

// RAM and swap in use, with a warning in words when they run short.
class MemoryGauges : public QWidget {
    Q_OBJECT

public:
    MemoryGauges();
    void setSample(const MemorySample& sample);

private:
    QProgressBar* m_ram = new QProgressBar;
    QProgressBar* m_swap = new QProgressBar;
    QLabel* m_warning;
};

} // namespace wheelwright
