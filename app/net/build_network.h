#pragma once

#include "net/network_settings.h"
#include "plan/plan.h"

namespace wheelwright {

class Control;

// The user's settings, or none for a plan that builds from a kit. Throws an Error for a faulty setting.
NetworkSettings networkSettingsFor(const Plan& plan);

// Waits for the keychain. Throws an Error when a password is missing, and Stopped when `control` says so.
NetworkSettings withPasswords(NetworkSettings network, const Control* control = nullptr);

} // namespace wheelwright
