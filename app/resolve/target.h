#pragma once

#include "cpu/cpu_description.h"
#include "resolve/findings.h"

namespace wheelwright {

// What the wheel must run on: the plan's target, or else this machine.
CpuDescription targetCpu(const Setup& setup, const Machine& machine);

// The same from the plan's keys alone. Throws an Error where they cannot be used on this machine.
CpuDescription describeTarget(const Plan::Target& target, const Machine& machine);
Message problemWithTarget(const Plan::Target& target, const Machine& machine);

Plan::Target targetFor(const CpuDescription& cpu);

// The target's glibc, libstdc++ and Pythons, as far as the plan gives them. The choice of compiler needs
// them.
void addTargetSystemFacts(Setup& setup, const Machine& machine);

// The first adds the facts that presets need, once the compiler is chosen. The second adds those that checks
// need, once the compiler flags are answered.
void addTargetFacts(Setup& setup, const Machine& machine);
void addInstructionFacts(Setup& setup, const Machine& machine);

// Replaces "native" with explicit flags if the plan uses a remote cache or executor. A cache assumes that the
// same command gives the same result, and an executor has a CPU of its own.
QString withNativeSpelledOut(const QString& flags, const Setup& setup);

// Bazel's arguments that keep the build's own tools runnable on this machine.
QStringList targetFlags(const Setup& setup);

QList<Finding> targetFindings(const Setup& setup, const Machine& machine);

} // namespace wheelwright
