#include "record/source_manifest.h"

#include "base/error.h"
#include "base/files.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFile>
#include <QJsonDocument>

#include <fcntl.h>
#include <filesystem>
#include <sys/stat.h>

namespace wheelwright {
namespace {

namespace fs = std::filesystem;
using FileEntry = SourceManifest::Entry;

constexpr int manifestFormat = 1;
constexpr qint64 second = 1'000'000'000;

[[noreturn]] void cannotRead(const fs::path& path, const QString& cause) {
    throw Error(Message::tr("Cannot read %1: %2").arg(QFile::decodeName(path.c_str()), cause));
}

qint64 nanoseconds(const timespec& time) {
    // Archives hold dates so wild that the product would overflow.
    return std::clamp<qint64>(time.tv_sec, -9 * second, 9 * second) * second + time.tv_nsec;
}

QString hashOf(const fs::path& path, mode_t mode) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (S_ISLNK(mode)) {
        hash.addData(fs::read_symlink(path).native());
        return "link:" + QString::fromLatin1(hash.result().toHex());
    }
    if (!S_ISREG(mode))
        return "special"; // reading a pipe would never end
    QFile file;           // by descriptor, since a name need not be valid in the locale's encoding
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        cannotRead(path, qt_error_string());
    if (!file.open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle) || !hash.addData(&file))
        cannotRead(path, file.errorString());
    return QString::fromLatin1(hash.result().toHex());
}

struct Scan {
    const SourceManifest& known;
    const std::function<void()>& checkpoint;
    // The coarsest file systems count time in steps of two seconds.
    qint64 settledBefore = QDateTime::currentMSecsSinceEpoch() * 1'000'000 - 2 * second;
    SourceManifest found{known.origin};

    void addFolder(const fs::path& folder, const QString& prefix) {
        for (const fs::directory_entry& child : fs::directory_iterator(folder)) {
            if (checkpoint)
                checkpoint();
            const QString name = QFile::decodeName(child.path().filename().c_str());
            struct stat status = {};
            if (name == ".git" || name == "__pycache__")
                continue;
            if (lstat(child.path().c_str(), &status) != 0)
                cannotRead(child.path(), qt_error_string());
            if (S_ISDIR(status.st_mode))
                addFolder(child.path(), prefix + name + '/');
            else if (!prefix.isEmpty() || !S_ISLNK(status.st_mode) || !name.startsWith("bazel-"))
                addFile(child.path(), prefix + name, status);
        }
    }

    void addFile(const fs::path& path, const QString& name, const struct stat& status) {
        FileEntry entry{status.st_size, nanoseconds(status.st_mtim), nanoseconds(status.st_ctim),
                        S_ISREG(status.st_mode) && (status.st_mode & S_IXUSR) != 0};
        const FileEntry old = known.files.value(name);
        const bool same =
            old.ctime != 0 && old.size == entry.size && old.mtime == entry.mtime && old.ctime == entry.ctime;
        entry.hash = same ? old.hash : hashOf(path, status.st_mode);
        if (!same && entry.ctime >= settledBefore)
            entry.ctime = 0;
        found.files.insert(name, entry);
    }
};

} // namespace

SourceManifest scanSource(const QString& folder, const SourceManifest& known,
                          const std::function<void()>& checkpoint) {
    Scan scan{known, checkpoint};
    try {
        if (const fs::path root = QFile::encodeName(folder).toStdString(); fs::exists(root))
            scan.addFolder(root, {});
    } catch (const fs::filesystem_error& error) {
        cannotRead(error.path1().empty() ? QFile::encodeName(folder).toStdString() : error.path1().native(),
                   QString::fromStdString(error.code().message()));
    }
    return scan.found;
}

QString latestScanFile(const Folders& folders) {
    return folders.graph() + "/source-hashes";
}

std::optional<SourceManifest> readSourceManifest(const QString& file) {
    QFile input(file);
    if (!input.open(QIODevice::ReadOnly))
        return {};
    const QJsonObject json = QJsonDocument::fromJson(input.readAll()).object();
    if (json["format"].toInt() != manifestFormat)
        return {};
    SourceManifest manifest{json["origin"].toString()};
    const QJsonArray rows = json["files"].toArray();
    for (const auto& value : rows) {
        const QJsonArray row = value.toArray();
        manifest.files.insert(row.at(0).toString(),
                              {row.at(1).toInteger(), row.at(2).toInteger(), row.at(3).toInteger(),
                               row.at(4).toBool(), row.at(5).toString()});
    }
    return manifest;
}

void writeSourceManifest(const QString& file, const SourceManifest& manifest) {
    QJsonArray rows;
    for (const auto& [name, entry] : manifest.files.asKeyValueRange())
        rows.append(QJsonArray{name, entry.size, entry.mtime, entry.ctime, entry.executable, entry.hash});
    const QJsonObject json{{"format", manifestFormat}, {"origin", manifest.origin}, {"files", rows}};
    writeFile(file, QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n');
}

QStringList changedFiles(const SourceManifest& before, const SourceManifest& now) {
    QStringList changed;
    for (const auto& [name, entry] : now.files.asKeyValueRange()) {
        const FileEntry old = before.files.value(name);
        if (old.hash != entry.hash || old.executable != entry.executable)
            changed << name;
    }
    for (const auto& [name, entry] : before.files.asKeyValueRange()) {
        if (!now.files.contains(name))
            changed << name;
    }
    changed.sort();
    return changed;
}

} // namespace wheelwright
