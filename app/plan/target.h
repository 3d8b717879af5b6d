#pragma once

#include "plan/findings.h"

namespace wheelwright {

// Bazel's arguments that keep the wheel within the target's instruction sets.
QStringList targetFlags(const Setup& setup);

} // namespace wheelwright
