#pragma once

#include "survey/survey.h"

namespace wheelwright {

// Like survey(), but with the system and the tools of the plan's image in place of this machine's. It never
// downloads or builds the image.
Machine surveyContainer(Machine machine, const Plan& plan, const Catalog& catalog, const Folders& folders,
                        const LocalHost& host);

} // namespace wheelwright
