#include "governor/memory_watch.h"

#include "machine/probes.h"

#include <unistd.h>

namespace wheelwright {

MemorySample MemoryWatch::sample() {
    MemorySample sample{probeMemory(m_host)};
    const qint64 pagesIn = capture(m_host.read("/proc/vmstat"), R"(^pswpin (\d+))").toLongLong();
    if (m_sinceLast.isValid())
        sample.swapInRate =
            (pagesIn - m_pagesIn) * sysconf(_SC_PAGESIZE) * 1000 / std::max<qint64>(1, m_sinceLast.elapsed());
    // A cgroup at its limit stalls while the rest of the machine has plenty.
    QStringList pressures{"/proc/pressure/memory"};
    if (sample.memory.limited)
        pressures << controlGroupFolders(m_host, "memory").first() + "/memory.pressure";
    for (const QString& file : std::as_const(pressures))
        sample.stalledPercent =
            std::max(sample.stalledPercent, capture(m_host.read(file), R"(^full avg10=(\d+))").toInt());
    m_pagesIn = pagesIn;
    m_sinceLast.start();
    return sample;
}

} // namespace wheelwright
