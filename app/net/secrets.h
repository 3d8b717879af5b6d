#pragma once

#include "base/message.h"
#include "net/network_settings.h"

#include <functional>

namespace wheelwright {

class Control;

// `done` gets the keychain's error, or an empty string. An empty password removes the entry.
void storePassword(const Endpoint& endpoint, QObject* context,
                   const std::function<void(const QString&)>& done);

// `done` gets the password from the endpoint's variable, or else the keychain, or nothing.
void readPassword(const Endpoint& endpoint, QObject* context,
                  const std::function<void(const QString&)>& done);

// Waits for readPassword(). Throws an Error when there is none, and Stopped when `control` says so.
QString lookUpPassword(const Endpoint& endpoint, const Control* control = nullptr);

Message whyNoPassword(const Endpoint& endpoint);

} // namespace wheelwright
