#pragma once

#include "engine/network_settings.h"

#include <functional>

namespace wheelwright {

// `done` gets the keychain's complaint, or nothing. An empty password removes the entry.
void storePassword(const Endpoint& endpoint, QObject* context,
                   const std::function<void(const QString&)>& done);

// From the endpoint's variable, or else the keychain. Runs an event loop; throws an Error when neither has
// it.
QString lookUpPassword(const Endpoint& endpoint);

} // namespace wheelwright
