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
    qint64 order = 0;       // higher for a later build, whatever the clock has done
    qint64 journalRead = 0; // the offset that `state` has reached
};

// A name that is not taken yet, and that no build started at the same moment will choose. Nothing is created.
QString newBuildFolder(const Plan& plan, const QString& parent = buildsFolder());

bool isBuildFolder(const QString& folder);

// Makes the folder, or takes over an earlier build's, and stores the plan there with its choices pinned.
// A folder with anything else in it is refused, since a build empties its own subfolders.
void prepareBuildFolder(const Setup& setup);

// The stored plan without the values that were only pinned, so that they follow a change to the rest.
Plan planAsChosen(const Folders& folders, const Catalog& catalog);

// What a build can make again, apart from its source.
QStringList workFiles(const Folders& folders);
// Every file and folder that a build makes in its own.
QStringList ownFiles(const Folders& folders);

// From the whole journal. Nothing for a newer version's build. Blocks.
std::optional<BuildSummary> readBuild(const QString& folder);

// Running builds first, then the newest. A running build's state is whole. Of an ended one's, only the
// status, package, release and starting time are sure, since just the two ends of its journal are read. Given
// its last result, it reads only what has been added since. Blocks.
QList<BuildSummary> glanceAtBuilds(const QList<BuildSummary>& earlier = {});

} // namespace wheelwright
