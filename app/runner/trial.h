#pragma once

#include "resolve/setup.h"
#include "runner/performer.h"

namespace wheelwright {

// Asks Bazel for the action graph and chooses the sample. Gives the command that builds it, or nothing
// where neither the graph nor the recipes name anything to build.
std::optional<Run> prepareTrial(const BuildSample& action, const Setup& setup, Performer& performer,
                                Journal& journal);

} // namespace wheelwright
