#include "cpu/cpu_description.h"

#include "base/error.h"
#include "base/escape_codes.h"
#include "base/files.h"
#include "base/units.h"
#include "base/version.h"
#include "cpu/architecture.h"
#include "cpu/flag_lists.h"
#include "cpu/nvidia_report.h"
#include "cpu/system_libraries.h"
#include "machine/host.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTextStream>

namespace wheelwright {
namespace {

constexpr qint64 descriptionLimit = 8 * mebibyte;

Error unknownArchitecture() {
    return Error(Message::tr("This is not an x86-64, 64-bit ARM or POWER CPU, or its flags are cut short."));
}

// "POWER9 (architected), altivec supported". Empty for a model that is too old for ppc64le.
QStringList flagsOfPowerModel(const QString& model) {
    const int generation = capture(model, R"((?i)\bPOWER(\d+))").toInt();
    QStringList flags;
    for (const NamedCpu& level : architecture("ppc64le")->levels) {
        if (capture(level.id, R"((\d+))").toInt() <= generation)
            flags = level.flags;
    }
    return flags;
}

CpuDescription fromFlags(const QStringList& flags) {
    const Architecture* arch = architectureOf(flags);
    if (!arch)
        throw unknownArchitecture();
    // Someone who types "avx2 fma" also means the sets that these need. The kernel's list is used as it is.
    const bool isTyped =
        !flags.contains(arch->markers.value(0)) && arch->names(flags).size() * 2 >= flags.size();
    const QStringList all = isTyped ? arch->withNeeds(flags) : flags;
    const QStringList& baseline = arch->levels.first().flags;
    if (!flagsBeyond(baseline, all).isEmpty())
        throw unknownArchitecture();
    return {arch->id, all};
}

CpuDescription fromDetection(const QString& text) {
    static const QRegularExpression opening(R"(\{\s*")");
    const QString json = text.left(text.lastIndexOf('}') + 1).mid(text.indexOf(opening));
    const QJsonObject root = QJsonDocument::fromJson(json.toUtf8()).object();
    if (!root["cpu"].isObject())
        throw Error(Message::tr("This is not the whole output of “tf-wheelwright detect --json”."));
    CpuDescription cpu = cpuDescriptionOf(machineFromJson(root));
    if (fromFlags(cpu.flags).arch != cpu.arch)
        throw unknownArchitecture();
    return cpu;
}

QStringList sharedWords(const QStringList& one, const QStringList& other) {
    const QSet<QString> kept(other.begin(), other.end());
    QStringList shared = one;
    shared.removeIf([&](const QString& word) { return !kept.contains(word); });
    return shared;
}

Error noFlags() {
    return Error(
        Message::tr("There are no CPU flags in this text. Give the other machine's /proc/cpuinfo, or what "
                    "lscpu or “tf-wheelwright detect --json” prints there."));
}

CpuDescription loadEach(const QStringList& paths, CpuDescription (*read)(const QString&)) {
    CpuDescription shared;
    for (const QString& path : paths) {
        const QString text = QTextStream(readFile(path, descriptionLimit)).readAll();
        try {
            shared = commonCpu(shared, read(text));
        } catch (const Error& error) {
            throw Error(path + ": " + error.message());
        }
    }
    return shared;
}

} // namespace

CpuDescription readTargetDescription(const QString& text) {
    static const QRegularExpression detection(R"("flags"\s*:\s*\[)");
    static const QRegularExpression powerModel(R"((?i)[:："]\h*(POWER\d+))");
    static const QRegularExpression anyFlags(R"((?im)^\h*(flags|features|isa)\h*:\h*\w)");
    if (text.size() > descriptionLimit)
        throw Error(Message::tr("The text is larger than the limit of %1.").arg(sizeText(descriptionLimit)));
    QString plain = withoutEscapes(text); // grep and jq may have coloured it
    if (plain.contains(detection))
        return fromDetection(plain);

    const SystemLibraries libraries = takeSystemLibraries(plain);
    const NvidiaReport nvidia = takeNvidiaReport(plain);
    CpuDescription shared{.gpus = nvidia.gpus, .driver = nvidia.driver};
    for (const QStringList& flags : flagListsIn(plain))
        shared = commonCpu(shared, fromFlags(flags));
    for (const auto& model : powerModel.globalMatch(plain))
        shared = commonCpu(shared, fromFlags(flagsOfPowerModel(model.captured(1))));
    shared.glibc = libraries.glibc;
    shared.pythons = libraries.pythons;
    shared.libstdcxx = libraries.libstdcxx;
    if (!shared.arch.isEmpty())
        return shared;
    if (plain.contains(anyFlags))
        throw unknownArchitecture();
    if (shared.gpus.isEmpty())
        throw noFlags();
    return shared;
}

CpuDescription readCpuDescription(const QString& text) {
    CpuDescription cpu = readTargetDescription(text);
    if (cpu.arch.isEmpty())
        throw noFlags();
    return cpu;
}

CpuDescription loadCpuDescriptions(const QStringList& paths) {
    return loadEach(paths, readCpuDescription);
}

CpuDescription loadTargetDescriptions(const QStringList& paths) {
    return loadEach(paths, readTargetDescription);
}

CpuDescription commonCpu(const CpuDescription& one, const CpuDescription& other) {
    CpuDescription common = one.arch.isEmpty() ? other : one;
    common.gpus = one.gpus + other.gpus;
    common.gpus.removeDuplicates();
    common.driver = olderVersion(one.driver, other.driver);
    common.glibc = olderVersion(one.glibc, other.glibc);
    common.libstdcxx = olderVersion(one.libstdcxx, other.libstdcxx);
    if (one.arch.isEmpty() || other.arch.isEmpty())
        return common;
    if (one.arch != other.arch)
        throw Error(Message::tr("One wheel cannot run on both %1 and %2.").arg(one.arch, other.arch));
    const bool knowsBoth = !one.pythons.isEmpty() && !other.pythons.isEmpty();
    common.flags = sharedWords(one.flags, other.flags);
    common.pythons = knowsBoth ? sharedWords(one.pythons, other.pythons) : one.pythons + other.pythons;
    return common;
}

CpuDescription cpuDescriptionOf(const Machine& machine) {
    CpuDescription cpu{
        machine.cpu.arch,       machine.cpu.flags, machine.system.glibc, {}, machine.system.libstdcxx, {},
        machine.graphics.driver};
    for (const Gpu& gpu : machine.graphics.gpus)
        cpu.gpus << (gpu.capability.isEmpty() ? gpu.name : gpu.capability);
    cpu.gpus.removeDuplicates();
    if (cpu.arch == "ppc64le")
        cpu.flags += flagsOfPowerModel(machine.cpu.model);
    for (const Python& python : machine.pythons)
        cpu.pythons << versionPrefix(python.version, 2);
    cpu.flags.removeDuplicates();
    cpu.pythons.removeDuplicates();
    return cpu;
}

} // namespace wheelwright
