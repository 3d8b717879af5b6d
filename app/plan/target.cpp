#include "plan/target.h"

#include "cpu/architecture.h"

namespace wheelwright {

CpuDescription targetCpu(const Setup& setup, const Machine& machine) {
    if (const Architecture* arch = architectureOf(setup.plan.target.flags))
        return {arch->id, setup.plan.target.flags, setup.plan.target.glibc};
    return cpuDescriptionOf(machine);
}

QStringList targetFlags(const Setup&) {
    return {};
}

} // namespace wheelwright
