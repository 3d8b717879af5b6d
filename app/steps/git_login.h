#pragma once

#include "steps/actions.h"

namespace wheelwright {

// For a git command that has `repository` among its arguments. Git would store a token in that address in the
// clone's .git/config, so it gets the address without one, and adds it only when it connects.
Run withLoginKeptOut(Run git, const QString& repository);

} // namespace wheelwright
