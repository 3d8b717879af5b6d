#include "machine/description.h"

#include "base/error.h"
#include "base/units.h"

namespace wheelwright {
namespace {

QString located(const QString& what, const QString& path) {
    return Tr::tr("%1 in %2").arg(what, path);
}

QStringList instructionSets(const Cpu& cpu) {
    static const QList<std::pair<QString, QString>> notable{
        {"sse2", "SSE2"},       {"pni", "SSE3"},     {"ssse3", "SSSE3"},    {"sse4_1", "SSE4.1"},
        {"sse4_2", "SSE4.2"},   {"avx", "AVX"},      {"avx2", "AVX2"},      {"fma", "FMA"},
        {"avx512f", "AVX-512"}, {"amx_tile", "AMX"}, {"asimd", "NEON"},     {"asimddp", "DotProd"},
        {"sve", "SVE"},         {"sve2", "SVE2"},    {"altivec", "AltiVec"}};
    QStringList names;
    for (const auto& [flag, name] : notable) {
        if (cpu.flags.contains(flag))
            names << name;
    }
    QStringList lines;
    if (!names.isEmpty())
        lines << names.join(", ");
    if (cpu.arch == "x86_64" && !cpu.flags.contains("avx"))
        lines << Tr::tr("No AVX: the official wheel has not run on such a CPU since TensorFlow 1.6.");
    return lines;
}

QString memoryLine(const Memory& memory) {
    const QString text =
        memory.limited ? Tr::tr("%1 free of %2, the container's limit") : Tr::tr("%1 free of %2");
    return text.arg(sizeText(memory.available), sizeText(memory.total));
}

QStringList swapLines(const Memory& memory) {
    if (memory.swapTotal == 0)
        return {};
    return {Tr::tr("%1 free of %2").arg(sizeText(memory.swapFree), sizeText(memory.swapTotal))};
}

QStringList driverLines(const Graphics& graphics) {
    if (graphics.driver.isEmpty())
        return {};
    if (graphics.driverCuda.isEmpty())
        return {graphics.driver};
    return {Tr::tr("%1, which runs CUDA up to %2").arg(graphics.driver, graphics.driverCuda)};
}

QStringList libraryLines(const Machine& machine, const QMap<QString, QString>& names) {
    QStringList lines;
    for (const Library& library : machine.libraries) {
        if (names.contains(library.kind))
            lines << located(names[library.kind] + ' ' + library.version, library.path);
    }
    return lines;
}

QStringList systemLines(const System& system) {
    QStringList parts;
    for (const auto& [name, version] : {std::pair{"glibc ", system.glibc},
                                        {"GLIBCXX_", system.libstdcxx},
                                        {"binutils ", system.binutils},
                                        {"JDK ", system.jdk}}) {
        if (!version.isEmpty())
            parts << name + version;
    }
    return {parts.isEmpty() ? system.name : system.name + " (" + parts.join(", ") + ')'};
}

QStringList gpuLines(const Graphics& graphics) {
    QStringList lines;
    for (const Gpu& gpu : graphics.gpus) {
        const QString name = gpu.memory > 0 ? gpu.name + ", " + sizeText(gpu.memory) : gpu.name;
        lines << (gpu.capability.isEmpty() ? name
                                           : Tr::tr("%1, compute capability %2").arg(name, gpu.capability));
    }
    return lines;
}

template <typename Item> QStringList describeEach(const QList<Item>& items) {
    QStringList lines;
    for (const Item& item : items)
        lines << describe(item);
    return lines;
}

} // namespace

QString familyName(const Compiler& compiler) {
    return compiler.family == "gcc" ? "GCC" : "Clang";
}

QString describe(const Compiler& compiler) {
    return located(familyName(compiler) + ' ' + compiler.version, compiler.path);
}

QString describe(const Python& python) {
    // The other kinds are names of tools.
    const QString kind = python.kind == "system" ? Tr::tr("system") : python.kind;
    const QString text = located("Python " + python.version + " (" + kind + ')', python.path);
    return python.hasHeaders ? text : Tr::tr("%1, without headers").arg(text);
}

QString describe(const Bazel& bazel) {
    return located(bazel.isBazelisk ? "Bazelisk" : "Bazel " + bazel.version, bazel.path);
}

QList<MachineRow> describe(const Machine& machine) {
    const Cpu& cpu = machine.cpu;
    QList<MachineRow> rows{
        {"system", Tr::tr("System"), systemLines(machine.system)},
        {"cpu",
         Tr::tr("Processor"),
         {Tr::tr("%1 (%2), %n core(s)", nullptr, cpu.cores)
              .arg(cpu.model.isEmpty() ? Tr::tr("Unnamed") : cpu.model, cpu.arch)}},
        {"cpu", Tr::tr("Instruction sets"), instructionSets(cpu)},
        {"memory", Tr::tr("Memory"), {memoryLine(machine.memory)}},
        {"memory", Tr::tr("Swap"), swapLines(machine.memory)},
        {"disk",
         Tr::tr("Disk"),
         {Tr::tr("%1 free for %2").arg(sizeText(machine.disk.free), machine.disk.path)}},
        {"graphics", Tr::tr("NVIDIA GPUs"), gpuLines(machine.graphics)},
        {"graphics", Tr::tr("NVIDIA driver"), driverLines(machine.graphics)},
        {"libraries", Tr::tr("CUDA toolkits"), libraryLines(machine, {{"cuda", "CUDA"}})},
        {"libraries", "cuDNN", libraryLines(machine, {{"cudnn", "cuDNN"}})},
        {"libraries", Tr::tr("Other GPU libraries"),
         libraryLines(machine,
                      {{"cublas", "cuBLAS"}, {"tensorrt", "TensorRT"}, {"nccl", "NCCL"}, {"rocm", "ROCm"}})},
        {"compilers", Tr::tr("Compilers"), describeEach(machine.compilers)},
        {"bazels", "Bazel", describeEach(machine.bazels)},
        {"pythons", "Python", describeEach(machine.pythons)},
    };
    for (MachineRow& row : rows) {
        for (const QString& program : machine.timedOut.value(row.probe))
            row.lines << Tr::tr("%1 did not answer in time.").arg(program);
        if (row.lines.isEmpty())
            row.lines << Tr::tr("None found");
    }
    return rows;
}

} // namespace wheelwright
