#include "handover/offline_package.h"

#include "artifact/metadata.h"
#include "base/error.h"
#include "base/files.h"
#include "base/shell.h"
#include "base/units.h"
#include "base/version.h"
#include "cpu/architecture.h"
#include "handover/tar_file.h"
#include "machine/probes.h"
#include "report/export.h"
#include "runner/wheel_report.h"

#include <QDir>
#include <QJsonDocument>

namespace wheelwright {
namespace {

QStringList installOptionsOf(const FinishedBuild& build) {
    return QStringList{"--name=" + build.plan.package} + build.report.installOptions;
}

QMap<QString, QString> verifiedVersions(const StoredReport& report) {
    QMap<QString, QString> versions;
    for (const InstalledPackage& package : report.packages)
        versions[normalPackageName(package.name)] = package.version;
    return versions;
}

// The wheels in requirements/ suit this machine. The target may need others, and those that the build
// borrowed.
QFileInfoList gatherRequirements(const FinishedBuild& build) {
    CpuDescription target = build.report.audit.target;
    if (target.glibc.isEmpty()) { // a plan may name only the CPU
        const Machine machine = machineFromJson(
            QJsonDocument::fromJson(readFile(build.folders.machine(), 8 * mebibyte)).object());
        target.glibc = machine.system.glibc;
        target.libstdcxx = machine.system.libstdcxx;
    }
    const QString into = build.scratch("requirements");
    build.writeScript("pip_runs.py");
    QStringList command{installedPython(build.state),
                        build.writeScript("gather_wheels.py"),
                        "--wheels=" + build.folders.requirements(),
                        "--into=" + into,
                        "--glibc=" + target.glibc,
                        "--libstdcxx=" + target.libstdcxx};
    if (!build.plan.build.distdir.isEmpty())
        command << "--find-links=" + build.plan.build.distdir;
    const QMap<QString, QString> versions = verifiedVersions(build.report);
    for (const auto& [name, version] : versions.asKeyValueRange())
        command << "--verified-with=" + name + "==" + version;
    build.run(
        command << installOptionsOf(build) << build.wheel.path,
        Message::tr(
            "Not all the packages that the wheel needs could be downloaded for the target. Connect to the "
            "network, or put their wheels into the plan's folder of archives. The reason: %1"),
        build.pipVariables());
    return QDir(into).entryInfoList({"*.whl"}, QDir::Files);
}

// What install_package.py reads.
QByteArray packageDescription(const FinishedBuild& build) {
    const AuditReport& audit = build.report.audit;
    const Architecture* arch = architecture(audit.target.arch);
    const QStringList& flags = audit.target.flags;
    const QJsonObject needs{
        {"arch", audit.target.arch},
        {"glibc", audit.needs.glibc},
        {"flags", QJsonArray::fromStringList(arch ? arch->usable(flags) : QStringList())}};
    return QJsonDocument(QJsonObject{{"wheel", QFileInfo(build.wheel.path).fileName()},
                                     {"options", QJsonArray::fromStringList(installOptionsOf(build))},
                                     {"needs", needs}})
        .toJson();
}

QStringList otherVersionsAmong(const QFileInfoList& wheels, const StoredReport& report) {
    QMap<QString, QString> verified = verifiedVersions(report);
    for (const char* installer : {"pip", "setuptools", "virtualenv"})
        verified.remove(installer);
    QStringList others;
    for (const QFileInfo& file : wheels) {
        const Artifact wheel = readWheelMetadata(file.filePath());
        if (verified.value(normalPackageName(wheel.name), wheel.version) != wheel.version)
            others << wheel.name + ' ' + wheel.version;
    }
    return others;
}

// Returns the files that install and verify a wheel, by their names in the package.
QMap<QString, QString> wheelInstaller(const FinishedBuild& build, const QFileInfoList& requirements) {
    QMap<QString, QString> files{{"install.sh", ":/resources/scripts/install_package.sh"}};
    for (const QString name : {"install_package.py", "install_wheel.py", "pip_runs.py"})
        files["tools/" + name] = ":/resources/scripts/" + name;
    for (const QFileInfo& file : requirements)
        files["requirements/" + file.fileName()] = file.filePath();
    const QDir checks(build.folders.wheels() + "/verify");
    for (const QString& name : checks.entryList({"*.py"}, QDir::Files) + QStringList{"run.sh"})
        files["verify/" + name] = checks.filePath(name);
    const QString python = versionPrefix(build.report.pythonVersion, 2);
    writeFile(files["tools/python-version"] = build.scratch("python-version"), python.toUtf8() + '\n');
    writeFile(files["tools/package.json"] = build.scratch("package.json"), packageDescription(build));
    return files;
}

} // namespace

QString packageName(const Artifact& wheel) {
    if (wheel.isLibrary())
        return wheel.name + '-' + wheel.version;
    return QFileInfo(wheel.path).fileName().section('-', 0, 2);
}

QString writeOfflinePackage(const FinishedBuild& build, const QString& path) {
    refuseAsTarget(path, build.folders.build);
    TarFile archive(path, packageName(build.wheel), build.progress);
    const bool isLibrary = build.wheel.isLibrary();
    const QFileInfoList requirements = isLibrary ? QFileInfoList() : gatherRequirements(build);

    QMap<QString, QString> files{{QFileInfo(build.wheel.path).fileName(), build.wheel.path},
                                 {"report.json", build.folders.report()}};
    if (isLibrary)
        files["install.sh"] = ":/resources/scripts/install_library.sh";
    else
        files.insert(wheelInstaller(build, requirements));

    for (const QString& file : std::as_const(files))
        build.progress.total += QFileInfo(file).size();
    QByteArray sums;
    for (const auto& [name, file] : files.asKeyValueRange())
        sums += (archive.add(name, file) + "  " + name + '\n').toUtf8();
    writeFile(build.scratch("SHA256SUMS"), sums);
    archive.add("SHA256SUMS", build.scratch("SHA256SUMS"));
    archive.finish();

    QString text = Tr::tr("Saved as %1 (%2). Copy it to the other machine, and run this there:")
                       .arg(path, sizeText(QFileInfo(path).size())) +
                   '\n' + shellWords({"tar", "-xf", QFileInfo(path).fileName()}) + " && " +
                   shellWords({"sh", packageName(build.wheel) + "/install.sh"});
    if (const QStringList others = otherVersionsAmong(requirements, build.report); !others.isEmpty())
        text += '\n' +
                Tr::tr("These are not the versions that the wheel was verified with here, since the target "
                       "needs others: %1.")
                    .arg(others.join(", "));
    return text;
}

} // namespace wheelwright
