#pragma once

#include "record/build_folder.h"

// What in a build folder is the user's, and so must be named before it is deleted. All of these block.
namespace wheelwright {

// Relative to the build folder. Returns nothing if the edits are unknown, as when there is no manifest.
std::optional<QStringList> sourceEdits(const Folders& folders);

// In wheel/ and venv/, relative to the build folder. A folder that is all new counts once.
QStringList additionsToResults(const BuildSummary& build);

// Each text of a build's plan that leads to a file or a folder, with and without its last link followed.
QStringList pathsNamedByPlan(const Folders& folders);

} // namespace wheelwright
