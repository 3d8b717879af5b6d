#pragma once

#include "record/build_state.h"
#include "resolve/setup.h"

#include <QFile>

namespace wheelwright {

// Held by the runner for as long as it lives. The kernel lets go of it however the runner ends.
class BuildLock {
public:
    explicit BuildLock(const Folders& folders); // throws when another runner has the folder
    static bool isHeld(const Folders& folders);

private:
    QFile m_file;
};

struct BuildSummary {
    QString folder;
    BuildState state;
};

// A name that is not taken yet. Nothing is created.
QString newBuildFolder(const Plan& plan, const QString& parent = buildsFolder());

bool isBuildFolder(const QString& folder);

// Makes the folder, or takes over an earlier build's, and stores the plan there with its choices pinned.
// A folder with anything else in it is refused, since a build empties its own subfolders.
void prepareBuildFolder(const Setup& setup);

// Running builds first, then the newest. Blocks.
QList<BuildSummary> listBuilds();

} // namespace wheelwright
