#include "handover/manylinux.h"

#include "artifact/tags.h"
#include "audit/audit_text.h"
#include "audit/scripts.h"
#include "audit/verdict.h"
#include "base/error.h"
#include "base/files.h"
#include "base/version.h"
#include "handover/saving.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace wheelwright {
namespace {

// The one on PATH, or else one that pip installs into the tools folder, with the patchelf that it runs.
QString auditwheelProgram(const FinishedBuild& build) {
    if (QString installed = QStandardPaths::findExecutable("auditwheel"); !installed.isEmpty())
        return installed;
    const QString folder = build.folders.tools + "/auditwheel";
    if (!QFileInfo::exists(folder + "/.complete")) {
        const Message failure = Message::tr("auditwheel is not installed, and could not be fetched: %1");
        build.run({"python3", "-m", "venv", "--clear", folder}, failure);
        // From 6.3 it chooses the platform itself.
        QStringList install{
            folder + "/bin/python", "-m",      "pip", "install", "--disable-pip-version-check",
            "auditwheel>=6.3",      "patchelf"};
        if (!build.plan.build.distdir.isEmpty())
            install << "--find-links=" + build.plan.build.distdir;
        build.run(install, failure, build.pipVariables());
        writeFile(folder + "/.complete", {});
    }
    return folder + "/bin/auditwheel";
}

Artifact repairedWheel(const FinishedBuild& build) {
    const QString program = auditwheelProgram(build);
    // The wheel's local version names its instruction sets, which a manylinux tag cannot.
    QStringList command{program, "repair", "--plat=auto", "--disable-isa-ext-check",
                        "--wheel-dir=" + build.scratch("repaired")};
    // A GPU's libraries must match the driver of the machine that runs them.
    for (const char* library :
         {"libcuda*", "libcublas*", "libcudnn*", "libcufft*", "libcupti*", "libcurand*", "libcusolver*",
          "libcusparse*", "libnv*", "libnccl*", "libamdhip*", "libhip*", "libroc*", "librccl*", "libMIOpen*"})
        command << "--exclude=" + QString(library);
    build.run(command << build.wheel.path, Message::tr("auditwheel could not make a manylinux wheel: %1"),
              {{"PATH", QFileInfo(program).path() + ':' + qEnvironmentVariable("PATH")}});
    return readWheel(newestWheelIn(build.scratch("repaired")));
}

// Verifies it in the build's private environment, where the next attempt installs its own wheel again.
QList<Verification> verifyRepaired(const FinishedBuild& build, const Artifact& wheel) {
    QStringList owed;
    for (const Verification& check : build.report.verified) {
        if (check.passed)
            owed << check.check;
    }
    if (owed.isEmpty()) // this CPU cannot run it, so only the audit can
        return {};
    const Message failure = Message::tr("The manylinux wheel fails verification, so it was not saved: %1");
    const QString python = build.folders.verifyEnvironment() + "/bin/python";
    build.run(build.commandFor(python) << "-m"
                                       << "pip"
                                       << "install"
                                       << "--disable-pip-version-check"
                                       << "--no-index"
                                       << "--no-deps"
                                       << "--force-reinstall" << wheel.path,
              failure);
    // The exit status is ignored, because the script requires a GPU that the build may have lacked too.
    ScriptRun script(build.commandFor("sh") << build.folders.wheels() + "/verify/run.sh" << python,
                     build.scratch(), build.progress);
    QList<Verification> checks;
    QString reason;
    for (const QString& line : script.allLines()) {
        if (const auto check = parseVerification(line)) {
            checks << *check;
            if (check->passed)
                owed.removeOne(check->check);
            else if (owed.contains(check->check))
                reason = describe(*check);
        }
    }
    owed.removeAll("unused-instructions"); // a remark, which depends on where it is run
    if (!owed.isEmpty())
        throw Error(failure.arg(reason.isEmpty() ? script.complaint().value_or(owed.join(", ")) : reason));
    return checks;
}

// The libraries that auditwheel has added were compiled for this machine.
AuditReport auditRepaired(const FinishedBuild& build, const Artifact& wheel) {
    const CpuDescription& target = build.report.audit.target;
    if (const QString least = WheelTags::of(wheel.path).leastGlibc();
        !target.glibc.isEmpty() && isNewer(least, target.glibc))
        throw Error(
            Tr::tr("As a manylinux wheel it would need glibc %1, and the target has %2. Use the wheel as "
                   "it is.")
                .arg(least, target.glibc));
    const WheelScan scan = scanWheel(wheel.path, target, build.progress);
    // A container's Python does not run outside the container.
    const bool canRun = isWorthRunning(scan) && !build.state.needsContainer();
    const Audit audit =
        judge(scan, canRun ? tryWheel(scan, build.folders.verifyEnvironment() + "/bin/python", build.progress)
                           : Trial());
    if (audit.verdict == Verdict::Crashes)
        throw Error(Message::tr("The manylinux wheel fails verification, so it was not saved: %1")
                        .arg(audit.evidence.first().text));
    return reportOf(audit);
}

} // namespace

QString saveManylinuxWheel(const FinishedBuild& build, const QString& folder) {
    if (build.wheel.isLibrary())
        throw Error(Tr::tr("This build has made a library, and only a wheel can be a manylinux wheel."));
    if (!QFileInfo::exists(build.folders.verifyEnvironment()))
        throw Error(
            Tr::tr("The build's work files have been deleted, so a new wheel cannot be verified. Build "
                   "again first."));
    prepareSaveFolder(build, folder);
    const Artifact wheel = repairedWheel(build);
    const AuditReport audit = auditRepaired(build, wheel);
    const QList<Verification> checks = verifyRepaired(build, wheel);
    StoredReport report = build.report;
    report.verifiedAgain.reset();
    report.repairedFrom = build.wheel;
    report.audit = audit;
    report.verified = checks;
    const QString path = saveWheel(build, wheel, report, folder);
    return (checks.isEmpty() ? Tr::tr("Saved as %1.") : Tr::tr("Verified again, and saved as %1."))
               .arg(path) +
           ' ' + verdictText(audit);
}

} // namespace wheelwright
