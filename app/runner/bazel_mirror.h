#pragma once

#include "resolve/setup.h"
#include "runner/performer.h"

namespace wheelwright {

// Performs `fetch`. Where the settings name a mirror, Bazel's archives come from there.
void fetchDependencies(FetchAll fetch, const Setup& setup, const NetworkSettings& network,
                       Performer& performer);

} // namespace wheelwright
