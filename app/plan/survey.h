#pragma once

#include "machine/host.h"
#include "plan/setup.h"

namespace wheelwright {

// The machine, with what this plan names looked up as well: its tools are run to learn their
// versions, its flags are tried on the compiler, and its paths are looked at. Blocks.
Machine survey(Machine machine, const Plan& plan, const Catalog& catalog, const Folders& folders,
               const Host& host);

// The Python of the environment that the wheel goes into, where that exists already.
const Python* existingInstallPython(const Plan& plan, const Machine& machine);

} // namespace wheelwright
