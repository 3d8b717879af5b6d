#include "record/build_lock.h"

#include "base/error.h"

#include <fcntl.h>

namespace wheelwright {
namespace {

Error alreadyRunning(const Folders& folders) {
    return Error(Message::tr("A build is already running in %1.").arg(folders.build));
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

void BuildLock::throwIfHeld(const Folders& folders) {
    if (isHeld(folders))
        throw alreadyRunning(folders);
}

} // namespace wheelwright
