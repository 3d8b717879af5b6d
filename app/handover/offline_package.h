#pragma once

#include "handover/finished_build.h"

namespace wheelwright {

// The folder that the archive unpacks to, which makes a good name for the archive too.
QString packageName(const Artifact& wheel);

// Writes a tar file with the artifact, the wheels that a wheel needs on the target, the report and
// install.sh. The file appears whole or not at all. Returns what to tell the user: how to use it, and what
// differs from the build.
QString writeOfflinePackage(const FinishedBuild& build, const QString& path);

} // namespace wheelwright
