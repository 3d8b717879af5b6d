#pragma once

#include "steps/actions.h"

namespace wheelwright {

// The kinds and values of the actions, as text to be hashed.
QString actionValues(const QList<Action>& actions);

} // namespace wheelwright
