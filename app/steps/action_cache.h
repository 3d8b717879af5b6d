#pragma once

#include "resolve/setup.h"

namespace wheelwright {

// Bazel's arguments for the disk cache that all builds share.
QStringList diskCacheFlags(const Setup& setup, const Machine& machine);

} // namespace wheelwright
