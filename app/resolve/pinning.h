#pragma once

#include "resolve/setup.h"

namespace wheelwright {

// The plan with its recommended values written out, so that a later run makes the same build.
Plan pinnedPlan(const Setup& setup);

} // namespace wheelwright
