#pragma once

#include "plan/folders.h"
#include "plan/plan.h"

namespace wheelwright {

// Resume needs the plan as it was typed, and Bazel keeps flags among its own files. So where the plan has
// text that could hold a secret, only the user may enter the folder or read the plan.
void keepPrivate(const Folders& folders, const Plan& plan);

} // namespace wheelwright
