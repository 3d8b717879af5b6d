#include "record/build_folder.h"

#include "base/error.h"
#include "base/files.h"
#include "plan/plan_file.h"
#include "record/private_folder.h"
#include "resolve/pinning.h"

#include <QDateTime>
#include <QDir>
#include <QRandomGenerator>

#include <algorithm>

namespace wheelwright {
namespace {

QString unusedPath(const QString& wanted) {
    QString path = wanted;
    for (int number = 2; QFileInfo::exists(path) || QFileInfo(path).isSymLink(); ++number)
        path = wanted + '-' + QString::number(number);
    return path;
}

// The Start page lists one folder, so a build kept elsewhere gets a link there.
void linkFromBuildsFolder(const QString& folder) {
    const QString real = QFileInfo(folder).canonicalFilePath();
    const auto listed = QDir(buildsFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    if (std::ranges::find(listed, real, &QFileInfo::canonicalFilePath) == listed.end() &&
        QDir().mkpath(buildsFolder()))
        QFile::link(folder, unusedPath(buildsFolder() + '/' + QFileInfo(folder).fileName()));
}

QString presetsFile(const Folders& folders) {
    return folders.build + "/presets.toml";
}

// The date, unless the clock has been set back since another build.
qint64 nextOrder() {
    qint64 order = QDateTime::currentMSecsSinceEpoch();
    for (const BuildSummary& build : glanceAtBuilds())
        order = std::max(order, build.order + 1);
    return order;
}

} // namespace

QString newBuildFolder(const Plan& plan, const QString& parent) {
    const QString mark =
        QString::number(QRandomGenerator::system()->bounded(36 * 36 * 36 * 36), 36).rightJustified(4, '0');
    return unusedPath(parent + '/' + plan.package + '-' + plan.tensorflow + '-' +
                      QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss") + '-' + mark);
}

void prepareBuildFolder(const Setup& setup) {
    const Folders& folders = setup.folders;
    makeFolder(folders.build);
    if (!isBuildFolder(folders.build) &&
        !QDir(folders.build).isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden))
        throw Error(Message::tr("%1 holds other files. A build needs a folder that is new or empty.")
                        .arg(folders.build));
    BuildLock::throwIfHeld(folders);
    keepPrivate(folders, setup.plan); // the folder, before there is anything to read
    writeFile(folders.plan(), planToToml(pinnedPlan(setup), *setup.catalog).toUtf8());
    keepPrivate(folders, setup.plan);
    writeFile(presetsFile(folders), presetsToToml(presetsOf(setup), *setup.catalog).toUtf8());
    for (const QString& file : {folders.journal(), folders.log()}) {
        if (!QFileInfo::exists(file))
            writeFile(file, {});
    }
    writeFile(orderFile(folders), QByteArray::number(nextOrder()) + '\n');
    linkFromBuildsFolder(folders.build);
}

Plan planAsChosen(const Folders& folders, const Catalog& catalog) {
    const Plan stored = loadPlan(folders.plan(), catalog);
    return QFileInfo::exists(presetsFile(folders))
               ? withoutPresets(stored, loadPresets(presetsFile(folders), catalog))
               : stored;
}

QStringList workFiles(const Folders& folders) {
    return {folders.bazelOutput(),
            folders.staging(),
            folders.requirements(),
            folders.graph(),
            folders.candidate(),
            folders.verifyEnvironment(),
            folders.build + "/bazel-source",
            folders.source() + ".new",
            folders.source() + ".old"};
}

// The plan and the journal come last, so that a folder which is deleted only in part is still listed.
QStringList ownFiles(const Folders& folders) {
    return workFiles(folders) + QStringList{folders.source(),
                                            folders.sourceManifest(),
                                            folders.programs(),
                                            folders.scripts(),
                                            folders.wheels(),
                                            folders.newEnvironment(),
                                            folders.containerPython(),
                                            folders.log(),
                                            folders.runnerErrors(),
                                            folders.machine(),
                                            folders.script(),
                                            orderFile(folders),
                                            presetsFile(folders),
                                            folders.lock(),
                                            folders.plan(),
                                            folders.journal()};
}

} // namespace wheelwright
