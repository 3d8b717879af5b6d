#pragma once

#include "record/build_state.h"
#include "resolve/setup.h"

namespace wheelwright {

// Runs the steps in a folder that prepareBuildFolder() has made, leaving out those at the beginning
// that an earlier attempt finished just as they are now. Ends every process that it started.
// Throws an Error only when it cannot take the folder; any later failure is in the returned state.
// If `last` is given, it ends after that step.
BuildState runBuild(const Setup& setup, const Machine& machine, std::optional<StepKind> last = {});

} // namespace wheelwright
