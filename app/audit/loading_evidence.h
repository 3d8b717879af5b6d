#pragma once

#include "audit/verdict.h"

namespace wheelwright {

// Whether pip takes the wheel on the target, and whether the loader there finds all that it needs.
QList<Evidence> loadingEvidence(const WheelScan& scan, const Trial& trial);

} // namespace wheelwright
