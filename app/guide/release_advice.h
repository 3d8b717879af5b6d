#pragma once

#include "guide/guide.h"
#include "resolve/readiness.h"

// What the Version page says of the releases.
namespace wheelwright {

struct ReleaseFilter {
    QStringList pythons; // of which a release must take one; empty for any
    bool needsGpu = false;

    bool admits(const Setup& setup) const;
};

// The plan's own version of Python, or else the target's.
QStringList wantedPythons(const Plan& plan);

// The minor versions in a release's range, newest first.
QStringList pythonsOf(const FactTable& release);

// The answer to "use CUDA?", whose preset tells whether the release can use the GPU. May be null.
const Answer* gpuAnswer(const Setup& setup);
bool canUseGpu(const Setup& setup);

// In a word or two, whether the official wheel would do on the target.
QString officialWheelVerdict(const Readiness& release, const Guide& guide);

struct Recommendation {
    QString version; // empty where the filter admits none
    QString reason;
};

Recommendation recommend(const QList<Readiness>& releases, const ReleaseFilter& filter);

} // namespace wheelwright
