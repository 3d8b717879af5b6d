#include "runner/storage.h"

#include "base/error.h"
#include "base/file_tree.h"
#include "base/files.h"
#include "base/locations.h"
#include "machine/process_tree.h"
#include "plan/plan_file.h"
#include "record/journal.h"
#include "record/private_folder.h"
#include "record/user_files.h"
#include "runner/folder_lock.h"

#include <QDir>

namespace wheelwright {
namespace {

using PathsByBuild = QMap<QString, QStringList>;

PathsByBuild pathsInUse(const QList<BuildSummary>& builds) {
    PathsByBuild paths;
    for (const BuildSummary& build : builds)
        paths[build.folder] = pathsNamedByPlan({build.folder});
    return paths;
}

// The builds that need something of the item, and what that is.
QMap<QString, QString> usersOf(const StorageItem& item, const PathsByBuild& inUse) {
    QMap<QString, QString> users;
    for (const QString& path : item.paths) {
        const QString real = realPath(QFileInfo(path).path()) + '/' + QFileInfo(path).fileName();
        for (const auto& [build, used] : inUse.asKeyValueRange()) {
            const auto found =
                std::ranges::find_if(used, [&](const QString& one) { return isWithin(one, real); });
            if (found != used.end() && (item.id != "build" || build != item.build))
                users[build] = *found;
        }
    }
    return users;
}

void warnOfUsers(StorageItem& item, const PathsByBuild& inUse) {
    const QMap<QString, QString> users = usersOf(item, inUse);
    for (const auto& [build, path] : users.asKeyValueRange())
        item.warnings << Tr::tr("The build in %1 uses %2.").arg(build, path);
}

QString firstFew(const QStringList& names) {
    constexpr qsizetype shown = 5;
    const QString list = names.mid(0, shown).join(", ");
    return names.size() <= shown
               ? list
               : Tr::tr("%1 and %n more", nullptr, static_cast<int>(names.size() - shown)).arg(list);
}

QList<StorageItem> sharedStorage(const PathsByBuild& inUse) {
    const Folders folders;
    QList<StorageItem> items{{"actions",
                              Tr::tr("Cache of compiled files"),
                              Tr::tr("The next build compiles everything again."),
                              {},
                              {folders.actionCache}},
                             {"downloads",
                              Tr::tr("Downloads"),
                              Tr::tr("They are downloaded again when they are needed."),
                              {},
                              {folders.downloads}},
                             {"environments",
                              Tr::tr("Python environments for building"),
                              Tr::tr("They are made again when they are needed."),
                              {},
                              {folders.tools + "/environments", folders.tools + "/containers"}},
                             {"kits",
                              Tr::tr("Work files of unfinished kits"),
                              Tr::tr("Such a kit starts its downloads again."),
                              {},
                              {unfinishedKitsFolder()}}};
    for (StorageItem& item : items)
        warnOfUsers(item, inUse);
    return items;
}

// By name, since the user may have put files of their own into the folder.
QList<StorageItem> storageOfBuild(const BuildSummary& build, const PathsByBuild& inUse) {
    const Folders folders{build.folder};
    const QString name = QFileInfo(folders.build).fileName();
    StorageItem work{
        "work", Tr::tr("Work files of %1").arg(name),
        Tr::tr("The wheel, its environment and the log stay. A resumed build starts from the source again."),
        folders.build, workFiles(folders)};
    StorageItem source{"source",
                       Tr::tr("Source of %1").arg(name),
                       Tr::tr("A resumed build gets the source again, without any edits."),
                       folders.build,
                       {folders.source(), folders.sourceManifest()}};
    StorageItem all{"build", Tr::tr("All of %1").arg(name),
                    Tr::tr("The wheel, its environment and the log are deleted too."), folders.build,
                    ownFiles(folders)};

    if (const auto edits = sourceEdits(folders); !edits)
        source.warnings << Tr::tr(
            "The source may hold edits of yours: there is no record to compare it with.");
    else if (!edits->isEmpty())
        source.warnings << Tr::tr("Your edits to the source will be lost: %1.").arg(firstFew(*edits));
    all.warnings = source.warnings;
    if (const QStringList added = additionsToResults(build); !added.isEmpty())
        all.warnings
            << Tr::tr("What was added or changed after the build will be lost: %1.").arg(firstFew(added));
    for (StorageItem* item : {&work, &source, &all})
        warnOfUsers(*item, inUse);

    // Only a source that can be had again, and that nobody needs, is a mere work file.
    if (!source.warnings.isEmpty())
        return {work, source, all};
    work.paths += source.paths;
    return {work, all};
}

// The dialog may have stood open while the user worked.
void refuseIfChanged(const StorageItem& item, const PathsByBuild& inUse) {
    const auto build = item.build.isEmpty() ? std::nullopt : readBuild(item.build);
    const QList<StorageItem> items = build ? storageOfBuild(*build, inUse) : sharedStorage(inUse);
    const auto now = std::ranges::find(items, item.id, &StorageItem::id);
    if (now == items.end() || now->paths != item.paths || now->warnings != item.warnings)
        throw Error(Tr::tr("These files have changed since they were listed, so nothing was deleted."));
}

// A kit that is being made holds the lock on its work folder.
void removeUnfinishedKits() {
    for (const QFileInfo& work :
         QDir(unfinishedKitsFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        FolderLock lock(work.filePath());
        if (!lock.tryLock())
            throw Error(Tr::tr("A kit is being made, and needs these files."));
        removeReadOnlyTree(work.filePath());
    }
    QDir().rmdir(unfinishedKitsFolder());
}

} // namespace

QList<StorageItem> measureStorage() {
    const QList<BuildSummary> builds = glanceAtBuilds();
    const PathsByBuild inUse = pathsInUse(builds);
    QList<StorageItem> items = sharedStorage(inUse);
    for (const BuildSummary& listed : builds) {
        if (const auto build = readBuild(listed.folder))
            items += storageOfBuild(*build, inUse);
    }
    QHash<QString, qint64> sizes;
    for (StorageItem& item : items) {
        for (const QString& path : std::as_const(item.paths)) {
            if (!sizes.contains(path))
                visitTree(path, [&size = sizes[path]](const QString&, const struct stat& status) {
                    size += diskUsageOf(status);
                });
            item.size += sizes[path];
        }
    }
    items.removeIf([](const StorageItem& item) { return item.size == 0; });
    return items;
}

void freeStorage(const StorageItem& item) {
    if (item.id == "kits")
        return removeUnfinishedKits();
    const QList<BuildSummary> builds = glanceAtBuilds();
    const PathsByBuild inUse = pathsInUse(builds);
    const QMap<QString, QString> users = usersOf(item, inUse);
    for (const BuildSummary& build : builds) {
        if (!build.state.hasEnded() &&
            (item.build.isEmpty() || item.build == build.folder || users.contains(build.folder)))
            throw Error(Tr::tr("The build in %1 is running, and needs these files.").arg(build.folder));
    }
    refuseIfChanged(item, inUse);
    if (!item.build.isEmpty())
        endLeftoverServer(Folders{item.build}.bazelOutput());
    for (const QString& path : item.paths)
        removeReadOnlyTree(path);
    if (item.id == "build")
        QDir().rmdir(item.build);
}

void cleanBuild(const Folders& folders, const Catalog& catalog) {
    const BuildLock lock(folders);
    Plan plan = loadPlan(folders.plan(), catalog);
    if (std::exchange(plan.build.diskCache, false)) { // it would hand the same files back
        writeFile(folders.plan(), planToToml(plan, catalog).toUtf8());
        keepPrivate(folders, plan);
    }
    // First, so that a cleaning which is cut short leaves no step that counts as done.
    Journal journal(folders.journal());
    journal.record(events::Cleaned{});
    journal.throwIfUnwritable();
    endLeftoverServer(folders.bazelOutput());
    PathsByBuild inUse = pathsInUse(glanceAtBuilds());
    inUse[folders.build] = pathsNamedByPlan(folders);
    for (const QString& path : workFiles(folders)) {
        if (usersOf({.paths = {path}}, inUse).isEmpty())
            removeReadOnlyTree(path);
    }
}

} // namespace wheelwright
