#include "runner/storage.h"

#include "base/error.h"
#include "base/files.h"
#include "machine/process_tree.h"
#include "record/build_folder.h"

#include <QDirIterator>

#include <sys/stat.h>

namespace wheelwright {

namespace {

// Never through a link: Bazel's lead into the user's source and the system.
void visitTree(const QString& path, const std::function<void(const QString&, const struct stat&)>& visit) {
    struct stat status {};

    if (lstat(QFile::encodeName(path).constData(), &status) != 0)
        return;
    visit(path, status);
    if (!S_ISDIR(status.st_mode))
        return;
    for (QDirIterator entries(path, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
         entries.hasNext();)
        visitTree(entries.next(), visit);
}

QList<StorageItem> sharedStorage() {
    const Folders folders;
    return {{"actions",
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
             {folders.tools + "/environments", folders.tools + "/containers"}}};
}

// By name, since the user may have put files of their own into the folder.
QList<StorageItem> storageOfBuild(const Folders& folders) {
    const QString name = QFileInfo(folders.build).fileName();
    const QStringList work{folders.bazelOutput(), folders.source(), folders.staging()};
    return {
        {"work", Tr::tr("Work files of %1").arg(name),
         Tr::tr("The wheel, its environment and the log stay. A resumed build starts from the source again."),
         folders.build, work},
        {"build", Tr::tr("All of %1").arg(name),
         Tr::tr("The wheel, its environment and the log are deleted too."), folders.build,
         work + QStringList{folders.programs(), folders.scripts(), folders.wheels(), folders.newEnvironment(),
                            folders.log(), folders.runnerErrors(), folders.machine(), folders.script(),
                            folders.plan(), folders.journal(), folders.lock(), folders.containerPython()}}};
}

} // namespace

QList<StorageItem> measureStorage() {
    QList<StorageItem> items = sharedStorage();
    for (const BuildSummary& build : listBuilds())
        items += storageOfBuild({build.folder});
    QHash<QString, qint64> sizes;
    for (StorageItem& item : items) {
        for (const QString& path : std::as_const(item.paths)) {
            if (!sizes.contains(path))
                visitTree(path, [&size = sizes[path]](const QString&, const struct stat& status) {
                    size += status.st_blocks * 512;
                });
            item.size += sizes[path];
        }
    }
    items.removeIf([](const StorageItem& item) { return item.size == 0; });
    return items;
}

void freeStorage(const StorageItem& item) {
    for (const BuildSummary& build : listBuilds()) {
        if (!build.state.hasEnded() && (item.build.isEmpty() || item.build == build.folder))
            throw Error(Tr::tr("The build in %1 is running, and needs these files.").arg(build.folder));
    }
    if (!item.build.isEmpty())
        endLeftoverServer(Folders{item.build}.bazelOutput());
    for (const QString& path : item.paths) {
        visitTree(path, [](const QString& entry, const struct stat& status) {
            if (S_ISDIR(status.st_mode)) // Bazel makes its outputs read-only
                chmod(QFile::encodeName(entry).constData(), status.st_mode | S_IRWXU);
        });
        removeFolder(path);
    }
    if (item.id == "build")
        QDir().rmdir(item.build);
}

} // namespace wheelwright
