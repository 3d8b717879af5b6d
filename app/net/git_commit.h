#pragma once

#include "net/network_settings.h"
#include "resolve/setup.h"

namespace wheelwright {

// Asks the repository of a git source which commit its tag or branch stands for now. Blocks, and throws an
// Error when there is no answer.
QString currentCommit(const Setup& setup, const NetworkSettings& network);

} // namespace wheelwright
