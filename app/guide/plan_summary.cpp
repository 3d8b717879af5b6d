#include "guide/plan_summary.h"

#include "base/error.h"
#include "base/files.h"
#include "base/units.h"
#include "base/version.h"
#include "bazel/costs.h"
#include "cpu/architecture.h"
#include "machine/description.h"
#include "plan/plan_file.h"
#include "record/estimate.h"
#include "resolve/answers.h"
#include "resolve/purpose.h"
#include "resolve/target.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QLocale>

namespace wheelwright {
namespace {

QStringList setNames(const CpuDescription& cpu) {
    const Architecture* arch = architecture(cpu.arch);
    return arch ? arch->names(arch->usable(cpu.flags)) : QStringList();
}

// The vector instructions, by which people know a CPU's age.
QString widestSet(const CpuDescription& cpu, const QStringList& withheld) {
    for (const QString flag : {"avx512f", "avx2", "avx", "sse4_2", "sse4_1", "ssse3", "pni", "sve2", "sve"}) {
        const Architecture* arch = architecture(cpu.arch);
        if (arch && cpu.flags.contains(flag) && arch->set(flag) && !withheld.contains(arch->set(flag)->name))
            return arch->set(flag)->name;
    }
    return cpu.arch;
}

QString cpuText(const Setup& setup, const Machine& machine) {
    for (const Answer& answer : setup.answers) {
        if (answer.question->id == "CC_OPT_FLAGS" && answer.value != answer.preset &&
            setup.fact("target.given") != "1" && !answer.value.contains("native"))
            return Tr::tr("Your flags: %1").arg(answer.value);
    }
    const QString set = widestSet(targetCpu(setup, machine), setup.fact("sets.withheld").split(", "));
    if (setup.fact("target.given") != "1")
        return Tr::tr("This computer (%1)").arg(set);
    const QString& name = setup.plan.target.cpu;
    return name.isEmpty() ? Tr::tr("Another machine (%1)").arg(set) : name + " (" + set + ')';
}

// Returns an empty text for a build without a GPU.
QString gpuText(const Setup& setup) {
    if (setup.fact("TF_NEED_ROCM") == "1")
        return "ROCm";
    if (setup.fact("TF_NEED_CUDA") != "1")
        return {};
    const QString text = ("CUDA " + setup.fact("cuda.version")).trimmed();
    const QStringList capabilities = capabilitiesOf(setup);
    return capabilities.isEmpty() ? text
                                  : Tr::tr("%1, compute capability %2").arg(text, capabilities.join(", "));
}

QString toolText(const QString& name, const QString& version, bool isFetched) {
    return isFetched ? Tr::tr("%1 %2 (to be fetched)").arg(name, version) : name + ' ' + version;
}

QString toolsText(const Setup& setup) {
    const bool isBazelsOwn =
        setup.fact("option.local_compiler") == "0" || setup.fact("TF_DOWNLOAD_CLANG") == "1";
    QStringList tools{isBazelsOwn ? Tr::tr("Bazel's own Clang")
                                  : toolText(familyName(setup.compiler), setup.compiler.version,
                                             setup.compiler.fetched != nullptr),
                      toolText("Bazel", setup.bazel.version, setup.bazel.site != nullptr)};
    if (setup.isLibrary() && setup.python.fetched) // Bazel needs it for TensorFlow's build scripts.
        tools << toolText("Python", versionPrefix(setup.python.version, 2), true);
    if (setup.fact("TF_NEED_CUDA") == "1" &&
        (setup.fact("cuda.fetched") == "1" || setup.fact("release.hermetic_cuda") == "1"))
        tools << toolText("CUDA", setup.fact("cuda.version"), true);
    if (!setup.plan.container.image.isEmpty())
        tools << Tr::tr("in a container");
    return tools.join(", ");
}

QString sourceText(const Setup& setup) {
    QString name = setup.plan.package + ' ' + setup.plan.tensorflow;
    const Plan::Source& source = setup.plan.source;
    if (source.kind == SourceKind::Release)
        return name;
    QString origin =
        source.kind == SourceKind::Git ? setup.fact("source.ref") : QFileInfo(source.path).fileName();
    if (!source.commit.isEmpty()) // the branch may have moved on since the plan was saved
        origin += " (" + source.commit.left(12) + ')';
    return Tr::tr("%1, from %2").arg(name, origin);
}

QString downloadText(const Setup& setup, const Guide& guide) {
    if (!setup.plan.build.kit.isEmpty())
        return Tr::tr("Nothing: the kit has everything");
    if (!setup.plan.build.distdir.isEmpty())
        return Tr::tr("Only what the folder of archives lacks");
    qint64 bytes = 0;
    QStringList unmeasured;
    for (const Guide::DownloadPart* part : applying(guide.downloadParts, setup.facts)) {
        bytes += part->megabytes * qint64{1'000'000};
        if (!part->label.isEmpty())
            unmeasured << recipeText(part->label, setup.facts);
    }
    bytes -= bytes % (10 * mebibyte); // the figures are no finer than that
    const QString size = QLocale().formattedDataSize(bytes, bytes < gibibyte ? 0 : 1);
    return unmeasured.isEmpty() ? Tr::tr("At least %1 the first time").arg(size)
                                : Tr::tr("At least %1 the first time, plus %2")
                                      .arg(size, QLocale().createSeparatedList(unmeasured));
}

// The releases' figures are for the full package.
QString needText(const Setup& setup, FactName key, qint64 free) {
    const QString text = setup.package && setup.package->workMinutes > 0 ? Tr::tr("Less than %1 (%2 free)")
                                                                         : Tr::tr("About %1 (%2 free)");
    return text.arg(QLocale().formattedDataSize(setup.fact(key).toLongLong() * gibibyte, 0), sizeText(free));
}

} // namespace

QList<SummaryRow> whatIsBuilt(const Setup& setup, const Machine& machine) {
    QList<SummaryRow> rows{{"package", Tr::tr("Package"), sourceText(setup)}};
    if (!setup.isLibrary())
        rows << SummaryRow{"python", "Python",
                           toolText("Python", versionPrefix(setup.python.version, 2), setup.python.fetched)};
    const QString gpu = gpuText(setup);
    return rows << SummaryRow{"cpu", "CPU", cpuText(setup, machine)}
                << SummaryRow{"gpu", "GPU", gpu.isEmpty() ? Tr::tr("Not used") : gpu}
                << SummaryRow{"tools", Tr::tr("Tools"), toolsText(setup)};
}

QList<SummaryRow> whatItTakes(const Setup& setup, const Machine& machine, const Guide& guide) {
    const qint64 work = expectedWork(setup);
    return {
        {"time", Tr::tr("Time"), work > 0 ? forecastText(work, parallelJobs(setup)) : Tr::tr("Not known")},
        {"download", Tr::tr("To download"), downloadText(setup, guide)},
        {"disk", Tr::tr("Disk"), needText(setup, "release.disk_gb", machine.disk.free)},
        {"memory", Tr::tr("Memory"), needText(setup, "release.memory_gb", machine.memory.available)}};
}

QList<SummaryRow> targetRows(const Plan::Target& target, const Machine& machine) {
    if (!problemWithTarget(target, machine).isEmpty())
        return {};
    QList<SummaryRow> rows{
        {"sets", Tr::tr("Instruction sets"), setNames(describeTarget(target, machine)).join(", ")},
        {"glibc", "glibc", target.glibc},
        {"python", "Python", target.python},
        {"gpus", Tr::tr("NVIDIA GPUs"), target.gpus.join(", ")},
        {"driver", Tr::tr("NVIDIA driver"), target.driver}};
    rows.removeIf([](const SummaryRow& row) { return row.text.isEmpty(); });
    return rows;
}

QString purposeOfBuild(const QString& folder, const Catalog& catalog) {
    try {
        const Folders folders{folder};
        const Machine machine =
            machineFromJson(QJsonDocument::fromJson(readFile(folders.machine(), 8 * mebibyte)).object());
        const Setup setup = resolve(loadPlan(folders.plan(), catalog), machine, catalog, folders);
        QStringList parts{cpuText(setup, machine), gpuText(setup)};
        if (!setup.python.version.isEmpty() && !setup.isLibrary())
            parts.prepend("Python " + versionPrefix(setup.python.version, 2));
        parts.removeAll(QString());
        return parts.join(" · ");
    } catch (const Error&) { // opening the build says what is wrong with it
        return {};
    }
}

} // namespace wheelwright
