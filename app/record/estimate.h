#pragma once

#include "record/build_folder.h"

namespace wheelwright {

// Milliseconds until Bazel is done.
struct Estimate {
    qint64 low = 0;
    qint64 likely = 0;
    qint64 high = 0;
};

// Nothing while it is too early to tell. `earlier` is a whole compile of the same thing, or empty.
std::optional<Estimate> estimateRemaining(const QList<Pace>& sofar, const QList<Pace>& earlier);

// Of the newest build of this release and package that compiled from start to end in one go.
QList<Pace> earlierPace(const BuildState& build, const QList<BuildSummary>& past);

QString estimateText(const std::optional<Estimate>& estimate);

} // namespace wheelwright
