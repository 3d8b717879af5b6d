#pragma once

#include "record/build_list.h"
#include "record/build_lock.h"
#include "resolve/setup.h"

namespace wheelwright {

// A name that is not taken yet, and that no build started at the same moment will choose. Nothing is created.
QString newBuildFolder(const Plan& plan, const QString& parent = buildsFolder());

// Makes the folder, or takes over an earlier build's, and stores the plan there with its choices pinned.
// A folder with anything else in it is refused, since a build empties its own subfolders.
void prepareBuildFolder(const Setup& setup);

// The stored plan without the values that were only pinned, so that they follow a change to the rest.
Plan planAsChosen(const Folders& folders, const Catalog& catalog);

// What a build can make again, apart from its source.
QStringList workFiles(const Folders& folders);
// Every file and folder that a build makes in its own.
QStringList ownFiles(const Folders& folders);

} // namespace wheelwright
