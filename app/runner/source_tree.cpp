#include "runner/source_tree.h"

#include "base/error.h"
#include "base/files.h"
#include "machine/host.h"

#include <QCryptographicHash>
#include <QDir>

#include <filesystem>

namespace wheelwright {
namespace {

bool isOurs(const Setup& setup) {
    return setup.plan.source.kind != SourceKind::Folder;
}

// Commits, branches and stashes are in no file of the working tree. A clone alone logs one move of HEAD.
bool hasOwnHistory(const QString& folder) {
    return LocalHost().read(folder + "/.git/logs/HEAD").count('\n') > 1 ||
           LocalHost().read(folder + "/.git/logs/HEAD").contains("\tcommit") ||
           QFileInfo::exists(folder + "/.git/refs/stash");
}

void carryOver(const QString& from, const QString& to) {
    namespace fs = std::filesystem;
    QFile::remove(to);
    if (!QFileInfo::exists(from) && !QFileInfo(from).isSymLink())
        return;
    makeFolder(QFileInfo(to).path());
    std::error_code problem;
    fs::copy(QFile::encodeName(from).toStdString(), QFile::encodeName(to).toStdString(),
             fs::copy_options::copy_symlinks, problem);
    if (problem)
        throw Error(Message::tr("Cannot write %1: %2").arg(to, QString::fromStdString(problem.message())));
}

} // namespace

SourceTree::SourceTree(const Setup& setup) : m_setup(setup), m_folder(setup.fact("folder.source")) {}

const SourceManifest& SourceTree::scan() {
    if (m_isScanCurrent)
        return *m_now;
    const QString stored = latestScanFile(m_setup.folders);
    const SourceManifest before = m_now ? *m_now : readSourceManifest(stored).value_or(SourceManifest());
    m_now = scanSource(m_folder, before);
    m_isScanCurrent = true;
    const auto sameTimes = [](const auto& one, const auto& other) { return one.ctime == other.ctime; };
    if (!std::ranges::equal(before.files, m_now->files, sameTimes)) {
        makeFolder(m_setup.folders.graph());
        writeSourceManifest(stored, *m_now);
    }
    return *m_now;
}

bool SourceTree::isScratch(const QString& path) const {
    const QString scratch = m_setup.package ? m_setup.package->scratch : QString();
    // The user may also have put the build folder inside their source.
    return path.endsWith(".pyc") || path.startsWith(scratch + '/') ||
           (!isOurs(m_setup) && (m_folder + '/' + path).startsWith(m_setup.folders.build + '/'));
}

QString SourceTree::digest(const QRegularExpression& paths) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const SourceManifest& now = scan();
    for (auto file = now.files.cbegin(); file != now.files.cend(); ++file) {
        if (!isScratch(file.key()) && file.key().contains(paths))
            hash.addData((file.key() + ' ' + file->hash + (file->executable ? "x\n" : "\n")).toUtf8());
    }
    return hash.result().toHex();
}

QString SourceTree::origin() const {
    return isOurs(m_setup)
               ? readSourceManifest(m_setup.folders.sourceManifest()).value_or(SourceManifest()).origin
               : QString();
}

QStringList SourceTree::edits() {
    const auto known = isOurs(m_setup) ? readSourceManifest(m_setup.folders.sourceManifest()) : std::nullopt;
    if (!known || !QFileInfo::exists(m_folder))
        return {};
    QStringList changed = changedFiles(*known, scan());
    changed.removeIf([this](const QString& path) { return isScratch(path); });
    return changed;
}

void SourceTree::recordAsOursExcept(const QStringList& edits) {
    const auto known = isOurs(m_setup) ? readSourceManifest(m_setup.folders.sourceManifest()) : std::nullopt;
    if (!known)
        return;
    SourceManifest ours{known->origin, scan().files};
    for (const QString& path : edits) {
        if (known->files.contains(path))
            ours.files[path] = known->files[path];
        else
            ours.files.remove(path);
    }
    writeSourceManifest(m_setup.folders.sourceManifest(), ours);
}

QString SourceTree::replaceWith(const QString& fresh, const QString& origin) {
    const auto known = readSourceManifest(m_setup.folders.sourceManifest());
    SourceManifest pristine = scanSource(fresh, {origin});
    expireScan(); // the user may have edited the source while the new one was being fetched
    const QStringList edited = edits();
    QStringList conflicts;
    for (const QString& path : edited) {
        const QString theirs = m_now->files.value(path).hash;
        const QString incoming = pristine.files.value(path).hash;
        if (incoming == known->files.value(path).hash)
            carryOver(m_folder + '/' + path, fresh + '/' + path);
        else if (incoming != theirs)
            conflicts << path;
    }

    QString kept;
    if (QFileInfo::exists(m_folder) && (!known || !edited.isEmpty() || hasOwnHistory(m_folder))) {
        for (int number = 1; kept.isEmpty() || QFileInfo::exists(kept); ++number)
            kept = m_folder + "-before-" + QString::number(number);
        movePath(m_folder, kept);
    } else { // in two steps, so that a kill leaves no half of a source, which would look like edits
        removeFolder(m_folder + ".old");
        QDir().rename(m_folder, m_folder + ".old");
        removeFolder(m_folder + ".old");
    }
    writeSourceManifest(m_setup.folders.sourceManifest(), pristine);
    movePath(fresh, m_folder);
    m_now = std::move(pristine);
    if (!conflicts.isEmpty())
        throw Error(Message::tr("These files were edited here, and differ in the new source as well: %1. "
                                "Your versions are in %2. "
                                "Bring over what you still want, and resume.")
                        .arg(conflicts.mid(0, 10).join(", "), kept));
    return kept;
}

} // namespace wheelwright
