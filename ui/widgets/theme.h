#pragma once

#include "base/settings.h"

namespace wheelwright {

void applyTheme(Theme theme);

// Gives each widget that has had setTone() that tone's colour in the present palette.
void refreshTones();

} // namespace wheelwright
