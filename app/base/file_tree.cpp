#include "base/file_tree.h"

#include "base/files.h"

#include <QDirIterator>

namespace wheelwright {

void visitTree(const QString& path, const std::function<void(const QString&, const struct stat&)>& visit) {
    struct stat status = {};
    if (lstat(QFile::encodeName(path).constData(), &status) != 0)
        return;
    visit(path, status);
    if (!S_ISDIR(status.st_mode))
        return;
    for (QDirIterator entries(path, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
         entries.hasNext();)
        visitTree(entries.next(), visit);
}

void removeReadOnlyTree(const QString& path) {
    visitTree(path, [](const QString& entry, const struct stat& status) {
        if (S_ISDIR(status.st_mode))
            chmod(QFile::encodeName(entry).constData(), status.st_mode | S_IRWXU);
    });
    removeFolder(path);
}

} // namespace wheelwright
