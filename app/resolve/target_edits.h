#pragma once

#include "resolve/target.h"

namespace wheelwright {

// Narrows the target to what it shares with one more machine. Throws an Error if no wheel can run on both.
Plan::Target withMachine(Plan::Target target, const CpuDescription& added, const Machine& machine);

// Switches one instruction set on or off, and writes the result with the fewest `enable` and `disable`
// entries.
Plan::Target withSet(Plan::Target target, const QString& flag, bool on, const Machine& machine);

} // namespace wheelwright
