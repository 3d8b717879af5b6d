#include "audit/trial.h"

#include "artifact/tags.h"
#include "audit/scripts.h"
#include "base/error.h"
#include "cpu/architecture.h"
#include "cpu/system_libraries.h"
#include "machine/probes.h"
#include "plan/folders.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <algorithm>

namespace wheelwright {
namespace {

// The base is a Pentium 4. Libraries that go by the model take qemu64 for an Athlon, and use 3DNow!.
QString qemuCpu(const WheelScan& scan) {
    QStringList parts{"kvm64"};
    for (const AuditedSet& set : scan.knowledge.sets) {
        if (!set.qemu.isEmpty())
            parts << (scan.target.flags.contains(set.flag) ? '+' : '-') + set.qemu;
    }
    if (scan.target.flags.contains("avx"))
        parts << "+xsave";
    return parts.join(',');
}

bool hasSameSets(const Cpu& here, const CpuDescription& target) {
    const Architecture* known = architecture(target.arch);
    return known ? known->usable(here.flags) == known->usable(target.flags) : here.flags == target.flags;
}

QString computationFor(const Artifact& wheel) {
    static const QRegularExpression tensorflow(
        "^(intel-)?(tensorflow|tf-nightly)(-(cpu|gpu|rocm|aarch64|cpu-aws|avx512))?$");
    if (wheel.isLibrary())
        return "library";
    const QString name = normalPackageName(wheel.name);
    if (name.startsWith("tflite-runtime"))
        return "tflite-runtime";
    return tensorflow.match(name).hasMatch() ? "tensorflow" : "other";
}

std::optional<Python> pythonFor(const Artifact& wheel, const QString& named) {
    const LocalHost host;
    QList<Python> pythons;
    if (named.isEmpty()) {
        pythons = probePythons(host);
    } else {
        const QString path =
            named.contains('/') ? QFileInfo(named).absoluteFilePath() : host.findProgram(named);
        const auto python = inspectPython(host, path);
        if (!python)
            throw Error(Message::tr("%1 is not a Python that runs.").arg(named));
        pythons << *python;
    }
    const WheelTags tags = WheelTags::of(wheel.path);
    pythons.removeIf([&](const Python& python) { return !tags.suitsPython(python.version); });
    // A Python that has another copy of the package also has its dependencies.
    const auto best = std::ranges::max_element(pythons, {}, [&](const Python& python) {
        return 2 * python.packages.contains(normalPackageName(wheel.name)) +
               python.packages.contains("numpy");
    });
    return best == pythons.end() ? std::nullopt : std::optional(*best);
}

} // namespace

CpuDescription thisCpu() {
    const LocalHost host;
    return cpuDescriptionOf(
        {.cpu = probeCpu(host), .system = probeSystem(host), .graphics = probeGraphics(host)});
}

bool isTensorFlow(const Artifact& wheel) {
    return computationFor(wheel) != "other";
}

bool isWorthRunning(const WheelScan& scan) {
    const WheelTags tags = WheelTags::of(scan.wheel.path);
    if (!tags.suitsLinuxOn(scan.target.arch))
        return false;
    if (std::ranges::count(scan.libraries, scan.target.arch, &LibraryScan::arch) > 0)
        return true;
    // A wheel that should have machine code may have lost it, and running it shows that.
    const bool isForeign = std::ranges::any_of(
        scan.libraries, [](const LibraryScan& library) { return !library.arch.isEmpty(); });
    return !isForeign &&
           (isTensorFlow(scan.wheel) || !scan.libraries.isEmpty() || !tags.platforms.contains("any"));
}

std::optional<QStringList> trialCommand(const WheelScan& scan, const Cpu& here, const QString& python,
                                        const QString& scriptFolder, bool installed) {
    const bool isHere = hasSameSets(here, scan.target);
    if (here.arch != scan.target.arch || (!isHere && here.arch != "x86_64"))
        return std::nullopt;
    const CpuDescription& target = scan.target;
    QStringList command{python,
                        scriptFolder + "/audit_launch.py",
                        computationFor(scan.wheel),
                        "--tools=" + Folders().tools,
                        "--glibc=" + target.glibc,
                        "--libstdcxx=" +
                            (target.libstdcxx.isEmpty() ? usualLibstdcxx(target.glibc) : target.libstdcxx)};
    if (!isHere)
        command << "--cpu=" + qemuCpu(scan);
    if (!installed || scan.wheel.isLibrary())
        command << "--wheel=" + QFileInfo(scan.wheel.path).absoluteFilePath();
    return command;
}

Trial readTrial(const QStringList& output) {
    QJsonObject told;
    QString lastWords;
    for (const QString& line : output) {
        // The marker may be in mid-line, if the wheel has printed something with no line break.
        if (const qsizetype at = line.indexOf("TRIAL {"); at >= 0) {
            const QJsonObject more = QJsonDocument::fromJson(line.mid(at + 6).toUtf8()).object();
            for (auto field = more.begin(); field != more.end(); ++field)
                told[field.key()] = field.value();
        } else if (!line.trimmed().isEmpty() && !line.startsWith("qemu")) {
            lastWords = line.trimmed();
        }
    }
    return {.outcome = told.value("outcome").toString("died"),
            .stage = told.value("stage").toString("python"),
            .detail = told.value("detail").toString(lastWords).left(600),
            .emulated = told.value("emulated").toBool(),
            .unplayed = told.value("unplayed").toVariant().toStringList(),
            .signal = told.value("signal").toInt(),
            .faultFile = told.value("file").toString(),
            .faultOffset = told.value("offset").toInteger(),
            .faultBytes = QByteArray::fromHex(told.value("bytes").toString().toLatin1()),
            .glibc = told.value("glibc").toString(),
            .libstdcxx = told.value("libstdcxx").toString(),
            .systemLibstdcxx = told.value("system_libstdcxx").toString()};
}

Trial tryWheel(const WheelScan& scan, const QString& python, const WorkProgress& progress) {
    if (!isWorthRunning(scan))
        return {};
    const auto chosen = pythonFor(scan.wheel, python);
    if (!chosen)
        return {"no-python"};
    const ScriptFolder scripts;
    const auto command = trialCommand(scan, probeCpu(LocalHost()), chosen->path, scripts.path(), false);
    if (!command)
        return {"cannot-play"};
    return readTrial(ScriptRun(*command, scripts.path(), progress).allLines());
}

} // namespace wheelwright
