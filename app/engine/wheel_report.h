#pragma once

#include "engine/performer.h"
#include "plan/setup.h"

namespace wheelwright {

// The last step: audits the wheel, and writes the report beside it. Throws an Error for one that crashes.
void auditBuild(const Setup& setup, const Machine& machine, Performer& performer, Control& control,
                Journal& journal);

} // namespace wheelwright
