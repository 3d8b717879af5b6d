#pragma once

#include "handover/finished_build.h"

namespace wheelwright {

// Copies a wheel of this build into `folder`, with `report` beside it, and returns the copy's path. Another
// file of the wheel's name moves into previous/.
QString saveWheel(const FinishedBuild& build, Artifact wheel, StoredReport report, const QString& folder);

// Saves the artifact as it was built. Returns what to tell the user.
QString saveBuiltWheel(const FinishedBuild& build, const QString& folder);

// Throws an Error for a folder that saveWheel() cannot use, so that long work is not done in vain.
void prepareSaveFolder(const FinishedBuild& build, const QString& folder);

} // namespace wheelwright
