#pragma once

#include "resolve/setup.h"

namespace wheelwright {

// Picks, of the machine's toolkits and libraries, those that the plan names or the release suits best.
void addGpuFacts(Setup& setup, const Machine& machine);

// The folders in which the plan's answers say that GPU libraries lie.
QStringList libraryFoldersIn(const Plan& plan);

} // namespace wheelwright
