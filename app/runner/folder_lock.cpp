#include "runner/folder_lock.h"

#include <QFile>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace wheelwright {

FolderLock::FolderLock(const QString& folder)
    : m_folder(open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC)) {}

FolderLock::~FolderLock() {
    close(m_folder);
}

bool FolderLock::tryLock() {
    return flock(m_folder, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

} // namespace wheelwright
