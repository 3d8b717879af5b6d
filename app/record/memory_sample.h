#pragma once

#include "machine/machine.h"

namespace wheelwright {

struct OtherProgram {
    QString name;
    qint64 size = 0;
};

constexpr int thrashingPercent = 25;

struct MemorySample {
    Memory memory;
    qint64 swapInRate = 0;             // bytes a second: swap that is merely occupied is never read back
    int stalledPercent = 0;            // of the last seconds, in which nothing could run for lack of memory
    int heldBack = 0;                  // compilers
    QList<OtherProgram> otherPrograms; // the largest, when memory is short
};

// Empty while there is enough memory.
QString memoryWarning(const MemorySample& sample);

// For the user to run as root.
QString swapFileCommands(const Memory& memory);

QJsonObject toJson(const MemorySample& sample);
MemorySample memorySampleFromJson(const QJsonObject& json);

} // namespace wheelwright
