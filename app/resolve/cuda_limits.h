#pragma once

#include "catalog/catalog.h"

namespace wheelwright {

// What one version of CUDA can do. A version that no recipe knows is assumed to have no limits.
class CudaLimits {
public:
    CudaLimits(const Catalog& catalog, const QString& version);

    QString operator[](TableKey key) const { return m_table[key]; }

    // The capability whose machine code runs on that GPU. It is empty if this CUDA has none.
    QString nativeFor(const QString& gpu) const;
    QStringList nativeFor(const QStringList& gpus) const;
    // Both are true if no GPU is known.
    bool servesAny(const QStringList& gpus) const;
    bool servesAll(const QStringList& gpus) const;

    QString oldestDriver() const;
    bool runsOn(const QString& driver) const; // true if the driver is not known

private:
    FactTable m_table;
};

} // namespace wheelwright
