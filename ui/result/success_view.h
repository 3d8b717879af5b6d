#pragma once

#include "engine/build_state.h"
#include "plan/folders.h"

#include <QWidget>

namespace wheelwright {

// A build that has given a wheel: what it is, what is proven of it, and how to use it.
QWidget* makeSuccessView(const BuildState& state, const Folders& folders);

} // namespace wheelwright
