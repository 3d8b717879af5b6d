#pragma once

#include "record/build_folder.h"

namespace wheelwright {

// `earlier` is a whole compile of the same release, or empty. Until the speed is measured, the build is
// assumed to run `jobs` actions at once, each as fast as the recipes say.
std::optional<Estimate> estimateRemaining(const QList<Pace>& sofar, const QList<Pace>& earlier, int jobs);

// Whether `other` has succeeded, with the same release and package.
bool isSimilarFinishedBuild(const BuildState& build, const BuildState& other);
// The pace of the newest such build that compiled from start to end.
QList<Pace> earlierPace(const BuildState& build, const QList<BuildSummary>& past);

QString estimateText(const std::optional<Estimate>& estimate);
// "41%, about 2 h left", for a title or a list. Nothing unless the build is compiling.
QString briefProgress(const BuildState& state);

// The expected time for this amount of work, shown before the build starts.
QString forecastText(qint64 work, int jobs);

} // namespace wheelwright
