#pragma once

#include "plan/steps.h"

// The steps that gather what a build needs.
namespace wheelwright {

Step sourceStep(const Setup& setup);
Step toolchainStep(const Setup& setup);
Step bazelStep(const Setup& setup);

} // namespace wheelwright
