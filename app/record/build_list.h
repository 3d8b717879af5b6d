#pragma once

#include "plan/folders.h"
#include "record/build_state.h"

// Finds the builds on this machine, and reads their state.
namespace wheelwright {

struct BuildSummary {
    QString folder;
    BuildState state;
    qint64 order = 0;       // higher for a later build, whatever the clock has done
    qint64 journalRead = 0; // the offset that `state` has reached
};

bool isBuildFolder(const QString& folder);

// The file that holds BuildSummary::order.
QString orderFile(const Folders& folders);

// Reads the whole journal. Returns nothing for a newer version's build. Blocks.
std::optional<BuildSummary> readBuild(const QString& folder);

// Lists running builds first, and then the newest. Only the two ends of a finished build's journal are read,
// so only its status, package, release and starting time are reliable. Given the result of an earlier call,
// it reads only what has been added since. Blocks.
QList<BuildSummary> glanceAtBuilds(const QList<BuildSummary>& earlier = {});

} // namespace wheelwright
