#pragma once

#include "machine/host.h"
#include "resolve/setup.h"

namespace wheelwright {

// Adds to the machine what this plan names. Its tools are run to learn their versions, its flags are tried
// on the compiler, and its paths are looked at. The call blocks.
Machine survey(Machine machine, const Plan& plan, const Catalog& catalog, const Folders& folders,
               const Host& host);

} // namespace wheelwright
