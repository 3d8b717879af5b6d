#pragma once

#include "plan/folders.h"
#include "record/build_state.h"

#include <QPushButton>

namespace wheelwright {

// Blocks. Empty where it cannot be read: anyone may have deleted it.
QJsonObject reportIfAny(const Folders& folders);

// Opens the audit window on the build's wheel, with the audit that its report holds.
QPushButton* makeAuditButton(const BuildState& state, const Folders& folders);

} // namespace wheelwright
