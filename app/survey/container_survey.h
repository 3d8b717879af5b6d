#pragma once

#include "survey/survey.h"

namespace wheelwright {

// As survey(), with the system and the tools of the plan's image in place of this machine's. It gets no
// image.
Machine surveyContainer(Machine machine, const Plan& plan, const Catalog& catalog, const Folders& folders,
                        const Host& host);

} // namespace wheelwright
