#pragma once

#include "machine/host.h"
#include "resolve/setup.h"

namespace wheelwright {

// The machine, with what this plan names looked up as well: its tools are run to learn their
// versions, its flags are tried on the compiler, and its paths are looked at. Blocks.
Machine survey(Machine machine, const Plan& plan, const Catalog& catalog, const Folders& folders,
               const Host& host);

} // namespace wheelwright
