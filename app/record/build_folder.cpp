#include "record/build_folder.h"

#include "base/error.h"
#include "base/files.h"
#include "base/toml.h"
#include "plan/plan_file.h"
#include "record/journal.h"
#include "record/private_folder.h"
#include "resolve/pinning.h"

#include <QDateTime>
#include <QDir>
#include <QRandomGenerator>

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

QString orderFile(const Folders& folders) {
    return folders.build + "/order";
}

QString presetsFile(const Folders& folders) {
    return folders.build + "/presets.toml";
}

// An older build has no such file, and goes by its date.
qint64 orderOf(const Folders& folders, const BuildState& state) {
    QFile file(orderFile(folders));
    return file.open(QIODevice::ReadOnly) ? file.readLine(32).trimmed().toLongLong() : state.startedAt;
}

// The date, unless the clock has been set back since another build.
qint64 nextOrder() {
    qint64 order = QDateTime::currentMSecsSinceEpoch();
    for (const BuildSummary& build : glanceAtBuilds())
        order = std::max(order, build.order + 1);
    return order;
}

// Applies the first event, and moves on to the last few.
void skipMiddle(JournalReader& reader) {
    constexpr qint64 smallJournal = qint64{16} * 1024;
    QFile file(reader.path);
    if (file.size() <= smallJournal || !file.open(QIODevice::ReadOnly))
        return;
    const QByteArray first = file.readLine();
    for (qint64 tail = 1024; file.size() - tail > first.size(); tail *= 2) {
        file.seek(file.size() - tail);
        file.readLine();
        const qint64 start = file.pos();
        if (file.readLine().endsWith('\n')) {
            reader.apply(first);
            reader.position = start;
            return;
        }
    }
}

// The plan may have been changed for an attempt in the part of the journal that was skipped.
void takeNameFromPlan(BuildState& state, const Folders& folders) {
    try {
        const TomlNode plan = TomlNode::load(folders.plan());
        state.tensorflow = plan.at("tensorflow").text();
        state.package = plan.find("package") ? plan.text("package") : Plan().package;
    } catch (const Error&) {
        return; // the first attempt's name is the best that there is
    }
}

enum class Depth { Ends, Whole };

std::optional<BuildSummary> summaryOf(const Folders& folders, Depth depth,
                                      const BuildSummary* earlier = nullptr) {
    const bool held = BuildLock::isHeld(folders); // first, since a runner writes its last word before it goes
    const qint64 size = QFileInfo(folders.journal()).size();
    if (earlier && earlier->state.hasEnded() && !held && size == earlier->journalRead)
        return *earlier;
    JournalReader reader{folders.journal()};
    try {
        if (earlier && !earlier->state.hasEnded() && size >= earlier->journalRead)
            reader = {reader.path, earlier->journalRead, earlier->state};
        else if (depth == Depth::Ends && !held)
            skipMiddle(reader);
        const bool hasSkipped = reader.position > 0 && !held;
        reader.catchUp();
        if (hasSkipped)
            takeNameFromPlan(reader.state, folders);
    } catch (const Error&) {
        return {}; // a newer version's, which that version lists
    }
    if (!held && !reader.state.hasEnded())
        reader.state.markInterrupted();
    return BuildSummary{folders.build, reader.state, orderOf(folders, reader.state), reader.position};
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
    const QString mark =
        QString::number(QRandomGenerator::system()->bounded(36 * 36 * 36 * 36), 36).rightJustified(4, '0');
    return unusedPath(parent + '/' + plan.package + '-' + plan.tensorflow + '-' +
                      QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss") + '-' + mark);
}

bool isBuildFolder(const QString& folder) {
    const Folders folders{folder, {}, {}, {}}; // the shared folders would cost a reading of the settings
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
    writeFile(presetsFile(folders), planToToml(presetsOf(setup), *setup.catalog).toUtf8());
    for (const QString& file : {folders.journal(), folders.log()}) {
        if (!QFileInfo::exists(file))
            writeFile(file, {});
    }
    writeFile(orderFile(folders), QByteArray::number(nextOrder()) + '\n');
    listElsewhere(folders.build);
}

Plan planAsChosen(const Folders& folders, const Catalog& catalog) {
    const Plan stored = loadPlan(folders.plan(), catalog);
    return QFileInfo::exists(presetsFile(folders))
               ? withoutPresets(stored, loadPlan(presetsFile(folders), catalog))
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

std::optional<BuildSummary> readBuild(const QString& folder) {
    return summaryOf({folder}, Depth::Whole);
}

QList<BuildSummary> glanceAtBuilds(const QList<BuildSummary>& earlier) {
    QList<BuildSummary> builds;
    Folders folders; // made once, since that reads the settings
    for (const QFileInfo& entry : QDir(buildsFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        folders.build = entry.isSymLink() ? entry.symLinkTarget() : entry.filePath();
        if (!isBuildFolder(folders.build))
            continue;
        const auto known = std::ranges::find(earlier, folders.build, &BuildSummary::folder);
        if (const auto build = summaryOf(folders, Depth::Ends, known == earlier.end() ? nullptr : &*known))
            builds << *build;
    }
    std::ranges::stable_sort(builds, {}, [](const BuildSummary& build) {
        return std::pair(build.state.hasEnded(), -build.order);
    });
    return builds;
}

} // namespace wheelwright
