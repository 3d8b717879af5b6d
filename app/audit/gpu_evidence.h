#pragma once

#include "audit/verdict.h"

namespace wheelwright {

// What code for NVIDIA GPUs the wheel holds, and whether each of the target's cards can run it.
QList<Evidence> gpuEvidence(const WheelScan& scan);

} // namespace wheelwright
