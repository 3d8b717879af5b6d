#pragma once

#include "plan/folders.h"
#include "record/build_state.h"

#include <QPushButton>

namespace wheelwright {

// Opens the audit window on the build's wheel, with the audit that its report holds.
QPushButton* makeAuditButton(const BuildState& state, const Folders& folders);

} // namespace wheelwright
