#pragma once

#include "plan/setup.h"

namespace wheelwright {

// Bazel's arguments for the disk cache that all builds share.
QStringList diskCacheFlags(const Setup& setup, const Machine& machine);

// The Python environment that a build makes for itself. Its path is part of every action's key, so it lies
// outside the build folder, and is the same for builds that are alike.
QString buildEnvironmentFolder(const Setup& setup);

} // namespace wheelwright
