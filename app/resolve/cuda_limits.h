#pragma once

#include "catalog/catalog.h"

namespace wheelwright {

// What one version of CUDA can do. One that no recipe knows is taken to do everything.
class CudaLimits {
public:
    CudaLimits(const Catalog& catalog, const QString& version);

    QString operator[](const QString& key) const { return m_table[key]; }

    // The capability whose machine code runs on that GPU; nothing where this CUDA has none.
    QString nativeFor(const QString& gpu) const;
    QStringList nativeFor(const QStringList& gpus) const;
    // Both hold where no GPU is known.
    bool servesAny(const QStringList& gpus) const;
    bool servesAll(const QStringList& gpus) const;

    QString oldestDriver() const;
    bool runsOn(const QString& driver) const; // holds where the driver is not known

private:
    FactTable m_table;
};

} // namespace wheelwright
