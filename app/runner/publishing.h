#pragma once

#include "artifact/wheel.h"

namespace wheelwright {

// Copies the artifact and its report.json into `to`. The artifact that the earlier report names is deleted if
// it is of the same package. Other files stay, or move into previous/ if they have the new one's name.
Artifact publishWheel(const QString& from, const QString& to);

// Moves a wheel into previous/, beside it.
void setAside(const QString& file);

// Tells whether the report in the folder names an artifact that has passed its audit.
bool holdsGoodWheel(const QString& folder);

} // namespace wheelwright
