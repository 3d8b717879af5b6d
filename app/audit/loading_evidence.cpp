#include "audit/loading_evidence.h"

#include "artifact/tags.h"
#include "base/version.h"
#include "cpu/system_libraries.h"

#include <algorithm>

namespace wheelwright {
namespace {

bool exceeds(const QString& needed, const QString& available) {
    return !available.isEmpty() && isNewer(needed, available);
}

// One library has both series of versions, and a target is described by the first.
QString neededLibstdcxx(const WheelNeeds& needs) {
    static const QMap<QString, QString> cameWith{
        {"1.3.4", "3.4.14"},  {"1.3.5", "3.4.15"},  {"1.3.6", "3.4.17"},  {"1.3.7", "3.4.18"},
        {"1.3.8", "3.4.20"},  {"1.3.9", "3.4.21"},  {"1.3.10", "3.4.22"}, {"1.3.11", "3.4.23"},
        {"1.3.12", "3.4.26"}, {"1.3.13", "3.4.29"}, {"1.3.14", "3.4.31"}, {"1.3.15", "3.4.33"}};
    const QString implied = isNewer(needs.cxxabi, "1.3.15") ? "3.4.34" : cameWith.value(needs.cxxabi);
    return isNewer(implied, needs.glibcxx) ? implied : needs.glibcxx;
}

std::optional<Evidence> libstdcxxEvidence(const WheelScan& scan, const Trial& trial) {
    const CpuDescription& target = scan.target;
    const QString needed = neededLibstdcxx(scan.needs);
    if (exceeds(needed, target.libstdcxx)) {
        // It has just run on such a system, with the libstdc++ of its Python or of its compiler.
        const bool ranAnyway = trial.passed() && trial.systemLibstdcxx == target.libstdcxx;
        return Evidence{"libstdcxx", ranAnyway ? Verdict::Suspect : Verdict::Crashes,
                        Message::tr("It needs a libstdc++ with GLIBCXX_%1, and the target's system has %2.")
                            .arg(needed, target.libstdcxx)};
    }
    if (needed.isEmpty() || !target.libstdcxx.isEmpty())
        return std::nullopt;
    if (const QString usual = usualLibstdcxx(target.glibc); exceeds(needed, usual))
        return Evidence{
            "libstdcxx", Verdict::Suspect,
            Message::tr("It needs a libstdc++ with GLIBCXX_%1, and a system with glibc %2 usually has %3.")
                .arg(needed, target.glibc, usual)};
    return Evidence{"libstdcxx-unknown", Verdict::Fits,
                    Message::tr("The target's libstdc++ is not known. It must have GLIBCXX_%1.").arg(needed)};
}

QList<Evidence> versionEvidence(const WheelScan& scan) {
    QList<Evidence> evidence;
    const CpuDescription& target = scan.target;
    const WheelTags tags = WheelTags::of(scan.wheel.path);
    if (exceeds(scan.needs.glibc, target.glibc))
        evidence << Evidence{
            "glibc", Verdict::Crashes,
            Message::tr("It needs glibc %1, and the target has %2.").arg(scan.needs.glibc, target.glibc)};
    if (exceeds(tags.leastGlibc(), target.glibc))
        evidence << Evidence{"platform-tag", Verdict::Crashes,
                             Message::tr("pip refuses its tag “%1” on the target, which has glibc %2.")
                                 .arg(tags.platforms.join('.'), target.glibc)};
    const auto suits = [&](const QString& version) { return tags.suitsPython(version); };
    if (!target.pythons.isEmpty() && std::ranges::none_of(target.pythons, suits))
        evidence << Evidence{"python", Verdict::Suspect,
                             Message::tr("It is for Python “%1”, and the target has %2.")
                                 .arg(tags.pythons.join('.'), target.pythons.join(", "))};
    return evidence;
}

QList<Evidence> libraryEvidence(const WheelScan& scan, const Trial& trial) {
    static const QRegularExpression core(
        R"(^(libtensorflow(_framework|_cc)?|_pywrap_tensorflow_internal)\.so)");
    // The target's loader, its Python and its GPU's libraries need not be on this machine.
    static const QRegularExpression ofTheTarget(
        R"(^(ld(64|-linux)|libpython|lib(cu(da|blas|dnn|fft|pti|rand|solver|sparse)|nccl|nv|amdhip|hip|hsa|rccl|roc|MIOpen|OpenCL)))");
    QList<Evidence> evidence;
    const QStringList lost = isTensorFlow(scan.wheel) ? scan.needs.libraries.filter(core) : QStringList();
    if (!lost.isEmpty())
        evidence << Evidence{"missing-library", trial.passed() ? Verdict::Suspect : Verdict::Crashes,
                             Message::tr("It lacks its own %1.").arg(lost.join(", "))};
    QStringList absent = scan.needs.notHere;
    absent.removeIf([&](const QString& name) { return lost.contains(name) || name.contains(ofTheTarget); });
    if (!absent.isEmpty())
        evidence << Evidence{
            "outside-library", Verdict::Suspect,
            Message::tr("It needs %1, which neither the package nor this machine's system has.")
                .arg(absent.join(", "))};
    // A fetched CUDA only stands in for the one that a GPU wheel needs on any machine.
    QStringList ours = scan.needs.folders.filter("/tf-wheelwright/tools/");
    const QStringList cuda = ours.filter("/tf-wheelwright/tools/cuda-");
    ours.removeIf([&](const QString& folder) { return cuda.contains(folder); });
    if (!cuda.isEmpty())
        evidence << Evidence{
            "cuda-path", Verdict::Fits,
            Message::tr("It loads CUDA and cuDNN from %1. Another machine must have its own.")
                .arg(cuda.join(", "))};
    if (!ours.isEmpty())
        evidence << Evidence{
            "build-path", Verdict::Suspect,
            Message::tr("It looks for libraries in %1, which only the machine that built it has.")
                .arg(ours.join(", "))};
    if (!scan.needs.programs.isEmpty())
        evidence << Evidence{"build-program", Verdict::Suspect,
                             Message::tr("Its files name %1, which only the machine that built it has.")
                                 .arg(scan.needs.programs.join(", "))};
    for (const LibraryScan& library : scan.libraries) {
        if (library.arch.isEmpty())
            evidence << Evidence{"damaged-library", Verdict::Suspect,
                                 Message::tr("The library %1 is damaged.").arg(library.path)};
    }
    return evidence;
}

} // namespace

QList<Evidence> loadingEvidence(const WheelScan& scan, const Trial& trial) {
    QList<Evidence> evidence = versionEvidence(scan);
    if (const auto item = libstdcxxEvidence(scan, trial))
        evidence << *item;
    return evidence + libraryEvidence(scan, trial);
}

} // namespace wheelwright
