#include "net/build_network.h"

#include "net/secrets.h"

namespace wheelwright {

NetworkSettings networkSettingsFor(const Plan& plan) {
    return plan.build.kit.isEmpty() ? NetworkSettings::load() : NetworkSettings();
}

NetworkSettings withPasswords(NetworkSettings network, const Control* control) {
    for (Endpoint* endpoint : {&network.proxy, &network.mirror}) {
        if (!endpoint->address.isEmpty() && !endpoint->user.isEmpty())
            endpoint->password = lookUpPassword(*endpoint, control);
    }
    return network;
}

} // namespace wheelwright
