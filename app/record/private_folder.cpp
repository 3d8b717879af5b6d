#include "record/private_folder.h"

#include <QFile>

namespace wheelwright {

void keepPrivate(const Folders& folders, const Plan& plan) {
    if (plan.build.flags.isEmpty() && plan.build.environment.isEmpty() &&
        !plan.source.repository.contains('@'))
        return;
    // A file system that has no permissions refuses this, which is no reason not to build.
    QFile::setPermissions(folders.build, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    QFile::setPermissions(folders.plan(), QFile::ReadOwner | QFile::WriteOwner);
}

} // namespace wheelwright
