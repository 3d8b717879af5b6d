#pragma once

#include "audit/verdict.h"

namespace wheelwright {

// What a run shows about the wheel, as against NumPy, Python or the emulator.
QList<Evidence> trialEvidence(const WheelScan& scan, const Trial& trial);

} // namespace wheelwright
