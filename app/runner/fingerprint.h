#pragma once

#include "plan/folders.h"
#include "steps/steps.h"

namespace wheelwright {

// Taken when a step ends. It differs later if the step would now do something else, or if what it made
// is gone.
QString fingerprint(const Step& step, const Folders& folders);

} // namespace wheelwright
