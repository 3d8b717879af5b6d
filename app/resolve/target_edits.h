#pragma once

#include "resolve/target.h"

namespace wheelwright {

// Narrowed to what it shares with one more machine. Throws an Error for one that it cannot take.
Plan::Target withMachine(Plan::Target target, const CpuDescription& added, const Machine& machine);

// With the fewest switches that give the same sets, and this one on or off.
Plan::Target withSet(Plan::Target target, const QString& flag, bool on, const Machine& machine);

} // namespace wheelwright
