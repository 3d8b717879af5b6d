#pragma once

#include "artifact/wheel.h"

namespace wheelwright {

// Copies the wheel and its report.json into `to`. The wheel that the earlier report names goes. Other files
// stay, or move into previous/ if they have the new wheel's name.
Wheel publishWheel(const QString& from, const QString& to);

// Moves a wheel into previous/, beside it.
void setAside(const QString& file);

// By the report that is there.
bool holdsGoodWheel(const QString& folder);

} // namespace wheelwright
