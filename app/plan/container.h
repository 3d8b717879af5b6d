#pragma once

#include "plan/findings.h"

namespace wheelwright {

QList<Finding> containerFindings(const Setup& setup, const Machine& machine);

} // namespace wheelwright
