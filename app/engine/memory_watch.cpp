#include "engine/memory_watch.h"

#include "base/error.h"
#include "base/files.h"
#include "base/units.h"
#include "machine/probes.h"

#include <unistd.h>

namespace wheelwright {

MemorySample MemoryWatch::sample() {
    MemorySample sample{probeMemory(m_host)};
    const qint64 pagesIn = capture(m_host.read("/proc/vmstat"), R"(^pswpin (\d+))").toLongLong();
    if (m_sinceLast.isValid())
        sample.swapInRate =
            (pagesIn - m_pagesIn) * sysconf(_SC_PAGESIZE) * 1000 / std::max<qint64>(1, m_sinceLast.elapsed());
    m_pagesIn = pagesIn;
    m_sinceLast.start();
    return sample;
}

QString memoryWarning(const MemorySample& sample) {
    const Memory& memory = sample.memory;
    // One large TensorFlow file takes a compiler past a gibibyte within seconds.
    const qint64 reserve = std::clamp(memory.total / 10, 256 * mebibyte, 2 * gibibyte);
    const bool isLow = memory.total > 0 && memory.available < reserve;
    if (isLow && memory.swapTotal > 0 && memory.swapFree < reserve)
        return Tr::tr(
            "RAM and swap are both nearly full, so a compiler may be killed. Close other programs now.");
    if (sample.swapInRate > 5 * mebibyte)
        return Tr::tr("The machine is reading %1 a second back from swap, which makes the build very slow. "
                      "Close other programs, or build with fewer jobs.")
            .arg(sizeText(sample.swapInRate));
    if (isLow && memory.swapTotal == 0)
        return Tr::tr("Only %1 of RAM is left and there is no swap, so a compiler may be killed. Close other "
                      "programs now.")
            .arg(sizeText(memory.available));
    if (isLow)
        return Tr::tr("Only %1 of RAM is left, so the build is about to swap. Close other programs.")
            .arg(sizeText(memory.available));
    return {};
}

QJsonObject toJson(const MemorySample& sample) {
    const Memory& memory = sample.memory;
    return {{"total", memory.total},
            {"available", memory.available},
            {"swap_total", memory.swapTotal},
            {"swap_free", memory.swapFree},
            {"swap_in_rate", sample.swapInRate}};
}

MemorySample memorySampleFromJson(const QJsonObject& json) {
    return {{json["total"].toInteger(), json["available"].toInteger(), json["swap_total"].toInteger(),
             json["swap_free"].toInteger()},
            json["swap_in_rate"].toInteger()};
}

} // namespace wheelwright
