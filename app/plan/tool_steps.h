#pragma once

#include "plan/steps.h"

// The steps that gather what a build needs.
namespace wheelwright {

// For PATH: the folder, if any, where a fetched compiler's programs have their usual names.
QStringList compilerLinks(const Setup& setup);

Step sourceStep(const Setup& setup);
Step toolchainStep(const Setup& setup);
Step bazelStep(const Setup& setup);

} // namespace wheelwright
