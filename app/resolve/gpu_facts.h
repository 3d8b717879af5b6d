#pragma once

#include "resolve/setup.h"

namespace wheelwright {

// The GPUs and the driver that the result is for: the target's, or else this machine's.
void addGpuFacts(Setup& setup, const Machine& machine);

// Says what keeps the build from using those GPUs with the chosen toolkit, and how to get round it.
void addGpuObstacleFacts(Setup& setup);

} // namespace wheelwright
