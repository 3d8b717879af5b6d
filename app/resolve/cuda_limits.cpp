#include "resolve/cuda_limits.h"

#include "base/version.h"

#include <algorithm>

namespace wheelwright {

CudaLimits::CudaLimits(const Catalog& catalog, const QString& version) {
    if (const FactTable* table = findById(catalog.cudaVersions, versionPrefix(version, 2)))
        m_table = *table;
}

QString CudaLimits::nativeFor(const QString& gpu) const {
    const QString highest = m_table["max_capability"];
    if (inRange(gpu, '<' + m_table["min_capability"]))
        return {};
    if (!inRange(gpu, '>' + highest))
        return gpu;
    // Machine code also runs on the later cards of its own generation.
    return inRange(gpu, versionPrefix(highest, 1)) ? m_table.valueOr("desktop_capability", highest)
                                                   : QString();
}

QStringList CudaLimits::nativeFor(const QStringList& gpus) const {
    QStringList capabilities;
    for (const QString& gpu : gpus)
        capabilities << nativeFor(gpu);
    capabilities.removeAll(QString());
    capabilities.removeDuplicates();
    return capabilities;
}

bool CudaLimits::servesAny(const QStringList& gpus) const {
    return gpus.isEmpty() || !nativeFor(gpus).isEmpty();
}

bool CudaLimits::servesAll(const QStringList& gpus) const {
    return std::ranges::none_of(gpus, [this](const QString& gpu) { return nativeFor(gpu).isEmpty(); });
}

QString CudaLimits::oldestDriver() const {
    return m_table.valueOr("driver_floor", m_table["driver"]);
}

bool CudaLimits::runsOn(const QString& driver) const {
    // A plan may give only the driver's series, such as 525.
    return driver.isEmpty() || !inRange(oldestDriver(), '>' + driver);
}

} // namespace wheelwright
