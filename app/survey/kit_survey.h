#pragma once

#include "machine/machine.h"

namespace wheelwright {

// Compares the kit's files with its manifest. This reads each of them in full the first time, and again
// only when it has changed.
KitSurvey surveyKit(const QString& folder);

} // namespace wheelwright
