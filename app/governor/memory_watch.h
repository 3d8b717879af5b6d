#pragma once

#include "machine/host.h"
#include "record/memory_sample.h"

#include <QElapsedTimer>

namespace wheelwright {

class MemoryWatch {
public:
    explicit MemoryWatch(LocalHost host = LocalHost()) : m_host(std::move(host)) {}

    MemorySample sample();

private:
    LocalHost m_host;
    QElapsedTimer m_sinceLast;
    qint64 m_pagesIn = 0;
};

} // namespace wheelwright
