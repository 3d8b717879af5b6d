#pragma once

#include "plan/preflight.h"

#include <QProcess>

namespace wheelwright {

bool lacksImage(const Preflight& preflight);

// Starts pulling or building the plan's image. Throws an Error.
void startGettingImage(QProcess& process, const Preflight& preflight);

} // namespace wheelwright
