#pragma once

#include "plan/folders.h"

#include <QFile>

namespace wheelwright {

// Held by the runner for as long as it lives. The kernel releases it however the runner ends.
class BuildLock {
public:
    explicit BuildLock(const Folders& folders); // throws when another runner has the folder
    static bool isHeld(const Folders& folders);
    static void throwIfHeld(const Folders& folders);

private:
    QFile m_file;
};

} // namespace wheelwright
