#pragma once

#include "resolve/setup.h"

namespace wheelwright {

// Whether a release can be built on this machine with the recommended settings.
struct Readiness {
    enum class State { Ready, FetchesTools, NeedsPackages, Cannot };

    QString version;
    State state = State::Ready;
    QString detail;
    QString stockWheel; // why the official wheel would do, if so
    bool usesGpu = false;
    bool recommended = false;
    Setup setup;
};

// Newest first, with one recommended unless none can be built. Each release is judged with the
// choices of `choices`, such as its target.
QList<Readiness> assessReleases(const QString& package, const Machine& machine, const Catalog& catalog,
                                const Folders& folders, const Plan& choices = {});

// It is null if no release can be built.
const Readiness* recommendedAmong(const QList<Readiness>& releases);

} // namespace wheelwright
