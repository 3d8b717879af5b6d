#include "base/files.h"

#include "base/error.h"
#include "base/save_file.h"
#include "base/units.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QSaveFile>

#include <filesystem>
#include <functional>

namespace wheelwright {
namespace {

namespace fs = std::filesystem;

fs::path native(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

void throwIfFailed(const std::error_code& code, const Message& message, const QString& path) {
    if (code)
        throw Error(message.arg(path, QString::fromStdString(code.message())));
}

void throwIfUnread(const QFile& file) {
    if (file.error() != QFile::NoError)
        throw Error(Message::tr("Cannot read %1: %2").arg(file.fileName(), file.errorString()));
}

void openToRead(QFile& file) {
    if (!file.open(QIODevice::ReadOnly))
        throwIfUnread(file);
}

void save(const QString& path, const std::function<void(QSaveFile&)>& write) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        if (flushAndCommit(file))
            return;
    }
    throw Error(Message::tr("Cannot write %1: %2").arg(path, file.errorString()));
}

} // namespace

QByteArray readFile(const QString& path, qint64 limit) {
    QFile file(path);
    openToRead(file);
    QByteArray content = file.read(limit + 1);
    throwIfUnread(file);
    if (content.size() > limit)
        throw Error(Message::tr("%1 is larger than the limit of %2.").arg(path, sizeText(limit)));
    return content;
}

void writeFile(const QString& path, const QByteArray& content) {
    save(path, [&](QSaveFile& file) { file.write(content); });
}

void copyFile(const QString& from, const QString& to) {
    QFile source(from);
    openToRead(source);
    save(to, [&](QSaveFile& file) {
        while (file.write(source.read(mebibyte)) > 0) {
        }
        throwIfUnread(source);
    });
}

void makeFolder(const QString& path) {
    std::error_code code;
    fs::create_directories(native(path), code);
    throwIfFailed(code, Message::tr("Cannot create the folder %1: %2"), path);
}

void makeExecutable(const QString& path) {
    std::error_code code;
    fs::permissions(native(path), fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                    fs::perm_options::add, code);
    throwIfFailed(code, Message::tr("Cannot make %1 executable: %2"), path);
}

void removeFolder(const QString& path) {
    std::error_code code;
    fs::remove_all(native(path), code);
    throwIfFailed(code, Message::tr("Cannot remove %1: %2"), path);
}

void movePath(const QString& from, const QString& to) {
    std::error_code code;
    fs::rename(native(from), native(to), code);
    throwIfFailed(code, Message::tr("Cannot write %1: %2"), to);
}

QString sha256OfFile(const QString& path) {
    QFile file(path);
    openToRead(file);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(&file);
    throwIfUnread(file);
    return hash.result().toHex();
}

QString realPath(const QString& path) {
    constexpr int linkLimit = 40; // the same limit as Linux has
    std::error_code code;
    fs::path real = fs::absolute(native(path), code);
    for (int links = 0; links < linkLimit && fs::is_symlink(real, code); ++links)
        real = real.parent_path() / fs::read_symlink(real, code);
    const fs::path canonical = fs::weakly_canonical(real, code);
    return QFile::decodeName((code ? real : canonical).c_str());
}

bool isWithin(const QString& path, const QString& folder) {
    return path == folder || path.startsWith(folder + '/');
}

QString absolutePath(const QString& path, const QString& base) {
    if (path.isEmpty())
        return path;
    if (path == "~" || path.startsWith("~/"))
        return QDir::cleanPath(QDir::homePath() + path.mid(1));
    return QDir::cleanPath(QDir(base).absoluteFilePath(path));
}

} // namespace wheelwright
