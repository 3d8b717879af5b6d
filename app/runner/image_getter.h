#pragma once

#include "survey/preflight.h"

#include <QProcess>

namespace wheelwright {

bool lacksImage(const Preflight& preflight);

// Starts pulling or building the plan's image. Throws an Error. If the proxy needs a password and none is
// given, it waits for the keychain.
void startGettingImage(QProcess& process, const Preflight& preflight, const QString& proxyPassword = {});

} // namespace wheelwright
