#pragma once

#include "artifact/library.h"
#include "base/files.h"
#include "support/run_command.h"

namespace wheelwright {

// Runs the commands that the Result page shows, in a new folder. They build the example program with
// pkg-config and with CMake, and run each.
inline CommandResult followUsage(const Artifact& library, const QString& folder) {
    makeFolder(folder);
    return runCommand({"bash", "-ec", libraryUsage(library)}, folder);
}

} // namespace wheelwright
