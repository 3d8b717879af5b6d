#pragma once

#include "machine/host.h"

#include <QElapsedTimer>

namespace wheelwright {

struct OtherProgram {
    QString name;
    qint64 size = 0;
};

constexpr int thrashingPercent = 25;

struct MemorySample {
    Memory memory;
    qint64 swapInRate = 0;             // bytes a second: swap that is merely occupied is never read back
    int stalledPercent = 0;            // of the last seconds, in which nothing could run for want of memory
    int heldBack = 0;                  // compilers
    QList<OtherProgram> otherPrograms; // the largest, when memory is short
};

class MemoryWatch {
public:
    explicit MemoryWatch(Host host = Host()) : m_host(std::move(host)) {}

    MemorySample sample();

private:
    Host m_host;
    QElapsedTimer m_sinceLast;
    qint64 m_pagesIn = 0;
};

// In plain words, or nothing while all is well.
QString memoryWarning(const MemorySample& sample);

// For the user to run as root.
QString swapFileCommands(const Memory& memory);

QJsonObject toJson(const MemorySample& sample);
MemorySample memorySampleFromJson(const QJsonObject& json);

} // namespace wheelwright
