#include "record/memory_sample.h"

#include "base/error.h"
#include "base/files.h"
#include "base/units.h"

#include <QJsonArray>

namespace wheelwright {
namespace {

QString shortage(const MemorySample& sample) {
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
    if (sample.stalledPercent >= thrashingPercent)
        return Tr::tr("The machine spends %1% of its time waiting for memory. Close other programs, or build "
                      "with fewer jobs.")
            .arg(sample.stalledPercent);
    if (isLow && memory.swapTotal == 0)
        return Tr::tr("Only %1 of RAM is left and there is no swap, so a compiler may be killed. Close other "
                      "programs now.")
            .arg(sizeText(memory.available));
    if (isLow)
        return Tr::tr("Only %1 of RAM is left, so the build is about to swap. Close other programs.")
            .arg(sizeText(memory.available));
    if (sample.heldBack > 0)
        return Tr::tr("Memory is tight, so %n compiler(s) must wait for a larger one to finish.", nullptr,
                      sample.heldBack);
    return {};
}

} // namespace

QString memoryWarning(const MemorySample& sample) {
    QStringList sentences{shortage(sample)};
    if (sentences.first().isEmpty())
        return {};
    for (const OtherProgram& program : sample.otherPrograms)
        sentences << Tr::tr("%1 holds %2.").arg(program.name, sizeText(program.size));
    return sentences.join(' ');
}

QString swapFileCommands(const Memory& memory) {
    // Not /swapfile, which Ubuntu has in use.
    return QString("sudo fallocate -l %1G /build.swap && sudo chmod 600 /build.swap && sudo mkswap "
                   "/build.swap && sudo swapon /build.swap")
        .arg(std::clamp<qint64>(memory.total / gibibyte, 4, 16));
}

QJsonObject toJson(const MemorySample& sample) {
    const Memory& memory = sample.memory;
    QJsonObject json{{"total", memory.total},
                     {"available", memory.available},
                     {"swap_total", memory.swapTotal},
                     {"swap_free", memory.swapFree},
                     {"swap_in_rate", sample.swapInRate},
                     {"stalled_percent", sample.stalledPercent},
                     {"held_back", sample.heldBack}};
    QJsonArray others;
    for (const OtherProgram& program : sample.otherPrograms)
        others << QJsonObject{{"name", program.name}, {"size", program.size}};
    if (!others.isEmpty())
        json["other_programs"] = others;
    return json;
}

MemorySample memorySampleFromJson(const QJsonObject& json) {
    MemorySample sample{{json["total"].toInteger(), json["available"].toInteger(),
                         json["swap_total"].toInteger(), json["swap_free"].toInteger()},
                        json["swap_in_rate"].toInteger(),
                        json["stalled_percent"].toInt(),
                        json["held_back"].toInt()};
    for (const auto& program : json["other_programs"].toArray())
        sample.otherPrograms << OtherProgram{program.toObject()["name"].toString(),
                                             program.toObject()["size"].toInteger()};
    return sample;
}

} // namespace wheelwright
