#include "record/user_files.h"

#include "base/error.h"
#include "base/file_tree.h"
#include "base/files.h"
#include "base/toml.h"
#include "record/source_manifest.h"

#include <QDir>

namespace wheelwright {
namespace {

// The manifest leaves .git out, but a commit or a stash there may be the only copy of some work.
bool hasOwnHistory(const QString& source) {
    QFile moves(source + "/.git/logs/HEAD");
    return QFileInfo::exists(source + "/.git/refs/stash") ||
           (moves.open(QIODevice::ReadOnly) && moves.readAll().contains("\tcommit"));
}

QStringList additionsToWheels(const Folders& folders, const BuildState& state) {
    QStringList names = QDir(folders.wheels())
                            .entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    for (const QString& ours : QStringList{QFileInfo(folders.report()).fileName(), "verify",
                                           QFileInfo(state.wheel.value_or(Artifact()).path).fileName()})
        names.removeOne(ours);
    for (QString& name : names)
        name = folders.wheels() + '/' + name;
    return names;
}

// Whatever we put into the environment, we put there during an Install step.
bool isFromInstall(const timespec& time, const BuildState& state) {
    constexpr qint64 coarsestStamp = 2000; // file systems round times down
    const qint64 at = qint64{time.tv_sec} * 1000 + time.tv_nsec / 1'000'000;
    return std::ranges::any_of(state.sections, [at](const LogSection& section) {
        const StepState& step = section.step;
        return step.kind == StepKind::Install && at >= step.startedAt - coarsestStamp &&
               at <= step.startedAt + step.elapsed;
    });
}

QStringList additionsToEnvironment(const Folders& folders, const BuildState& state) {
    QStringList files;
    QSet<QString> ourFolders{folders.newEnvironment(), folders.build};
    visitTree(folders.newEnvironment(), [&](const QString& path, const struct stat& status) {
        if (S_ISDIR(status.st_mode) || path.endsWith(".pyc"))
            return;
        if (!isFromInstall(status.st_mtim, state) && !isFromInstall(status.st_ctim, state)) {
            files << path;
            return;
        }
        for (QString folder = path; !ourFolders.contains(folder = folder.section('/', 0, -2));)
            ourFolders << folder;
    });
    for (QString& path : files) {
        while (!ourFolders.contains(path.section('/', 0, -2)))
            path = path.section('/', 0, -2);
    }
    files.removeDuplicates();
    return files;
}

void addPaths(QStringList& paths, const TomlNode& node, const QString& base) {
    if (node.kind() == TomlNode::Kind::Table || node.kind() == TomlNode::Kind::Array) {
        for (const TomlNode& child : node.kind() == TomlNode::Kind::Table ? node.fields() : node.items())
            addPaths(paths, child, base);
    } else if (node.kind() == TomlNode::Kind::Text && node.text().contains('/')) {
        // An environment's python is itself a link, to a place outside the environment.
        if (const QFileInfo file(absolutePath(node.text(), base)); file.exists())
            paths << realPath(file.path()) + '/' + file.fileName() << realPath(file.filePath());
    }
}

} // namespace

std::optional<QStringList> sourceEdits(const Folders& folders) {
    if (!QFileInfo::exists(folders.source()))
        return QStringList();
    const auto manifest = readSourceManifest(folders.sourceManifest());
    if (!manifest)
        return {};
    try {
        QStringList edits = changedFiles(*manifest, scanSource(folders.source(), *manifest));
        if (hasOwnHistory(folders.source()))
            edits << ".git";
        for (QString& name : edits)
            name.prepend("source/");
        return edits;
    } catch (const Error&) {
        return {};
    }
}

QStringList additionsToResults(const BuildSummary& build) {
    const Folders folders{build.folder};
    QStringList paths =
        additionsToWheels(folders, build.state) + additionsToEnvironment(folders, build.state);
    for (QString& path : paths)
        path.remove(0, folders.build.size() + 1);
    paths.sort();
    return paths;
}

QStringList pathsNamedByPlan(const Folders& folders) {
    QStringList paths;
    try {
        addPaths(paths, TomlNode::loadPasted(folders.plan()), folders.build);
    } catch (const Error&) {
        return {}; // such a plan cannot be built either
    }
    paths.removeDuplicates();
    return paths;
}

} // namespace wheelwright
