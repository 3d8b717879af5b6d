#include "record/build_folder.h"

#include "base/error.h"
#include "base/files.h"
#include "plan/plan_file.h"
#include "record/journal.h"
#include "record/private_folder.h"

#include <QDateTime>
#include <QDir>

#include <algorithm>
#include <fcntl.h>

namespace wheelwright {
namespace {

Error alreadyRunning(const Folders& folders) {
    return Error(Message::tr("A build is already running in %1.").arg(folders.build));
}

QString unusedPath(const QString& wanted) {
    QString path = wanted;
    for (int number = 2; QFileInfo::exists(path) || QFileInfo(path).isSymLink(); ++number)
        path = wanted + '-' + QString::number(number);
    return path;
}

// The Start page lists one folder, so a build kept elsewhere gets a link there.
void listElsewhere(const QString& folder) {
    const QString real = QFileInfo(folder).canonicalFilePath();
    const auto listed = QDir(buildsFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    if (std::ranges::find(listed, real, &QFileInfo::canonicalFilePath) == listed.end() &&
        QDir().mkpath(buildsFolder()))
        QFile::link(folder, unusedPath(buildsFolder() + '/' + QFileInfo(folder).fileName()));
}

} // namespace

BuildLock::BuildLock(const Folders& folders) : m_file(folders.lock()) {
    if (!m_file.open(QIODevice::Append))
        throw Error(Message::tr("Cannot write %1: %2").arg(folders.lock(), m_file.errorString()));

    struct flock whole {
        .l_type = F_WRLCK, .l_whence = SEEK_SET
    };

    if (fcntl(m_file.handle(), F_OFD_SETLK, &whole) != 0)
        throw alreadyRunning(folders);
}

bool BuildLock::isHeld(const Folders& folders) {
    QFile file(folders.lock());

    struct flock whole {
        .l_type = F_RDLCK, .l_whence = SEEK_SET
    };

    return file.open(QIODevice::ReadOnly) && fcntl(file.handle(), F_OFD_GETLK, &whole) == 0 &&
           whole.l_type != F_UNLCK;
}

QString newBuildFolder(const Plan& plan, const QString& parent) {
    return unusedPath(parent + '/' + plan.package + '-' + plan.tensorflow + '-' +
                      QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss"));
}

bool isBuildFolder(const QString& folder) {
    const Folders folders{folder};
    return QFileInfo::exists(folders.plan()) && QFileInfo::exists(folders.journal());
}

void prepareBuildFolder(const Setup& setup) {
    const Folders& folders = setup.folders;
    makeFolder(folders.build);
    if (!isBuildFolder(folders.build) &&
        !QDir(folders.build).isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden))
        throw Error(Message::tr("%1 holds other files. A build needs a folder that is new or empty.")
                        .arg(folders.build));
    if (BuildLock::isHeld(folders))
        throw alreadyRunning(folders);
    keepPrivate(folders, setup.plan); // the folder, before there is anything to read
    writeFile(folders.plan(), planToToml(pinnedPlan(setup), *setup.catalog).toUtf8());
    keepPrivate(folders, setup.plan);
    for (const QString& file : {folders.journal(), folders.log()}) {
        if (!QFileInfo::exists(file))
            writeFile(file, {});
    }
    listElsewhere(folders.build);
}

QList<BuildSummary> listBuilds() {
    QList<BuildSummary> builds;
    for (const QFileInfo& entry : QDir(buildsFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const Folders folders{entry.isSymLink() ? entry.symLinkTarget() : entry.filePath()};
        if (!isBuildFolder(folders.build))
            continue;
        const bool held = BuildLock::isHeld(folders);
        JournalReader reader{folders.journal()};
        try {
            reader.catchUp();
        } catch (const Error&) {
            continue; // a newer version's, which that version lists
        }
        if (!held && !reader.state.hasEnded())
            reader.state.markInterrupted();
        builds << BuildSummary{folders.build, reader.state};
    }
    std::ranges::sort(builds, {}, [](const BuildSummary& build) {
        return std::pair(build.state.hasEnded(), -build.state.startedAt);
    });
    return builds;
}

} // namespace wheelwright
