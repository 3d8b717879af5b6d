#pragma once

#include "handover/finished_build.h"

namespace wheelwright {

// Has auditwheel make a manylinux wheel of the build's. Only once that has passed the build's checks again is
// it saved in `folder`. Returns what to tell the user.
QString saveManylinuxWheel(const FinishedBuild& build, const QString& folder);

} // namespace wheelwright
