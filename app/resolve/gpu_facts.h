#pragma once

#include "resolve/setup.h"

namespace wheelwright {

// The GPUs and the driver that the result is for: the target's, or else this machine's.
void addGpuFacts(Setup& setup, const Machine& machine);

// Once the toolkit is chosen: what keeps the build from using those GPUs, and the ways round that.
void addGpuObstacleFacts(Setup& setup);

} // namespace wheelwright
