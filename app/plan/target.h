#pragma once

#include "cpu/cpu_description.h"
#include "plan/findings.h"

namespace wheelwright {

// What the wheel must run on: the plan's target, or else this machine.
CpuDescription targetCpu(const Setup& setup, const Machine& machine);

// Bazel's arguments that keep the wheel within the target's instruction sets.
QStringList targetFlags(const Setup& setup);

} // namespace wheelwright
