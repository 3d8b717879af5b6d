#pragma once

#include "plan/findings.h"
#include "plan/survey.h"

namespace wheelwright {

struct Preflight {
    Machine machine;
    Setup setup;
    QList<Finding> findings;
};

// All that can be known before compiling. Blocks, since it surveys the machine for this plan.
inline Preflight preflight(const Plan& plan, const Machine& detected, const Catalog& catalog,
                           const Folders& folders, const Host& host) {
    Preflight result{survey(detected, plan, catalog, folders, host)};
    result.setup = resolve(plan, result.machine, catalog, folders);
    result.findings = findings(result.setup, result.machine);
    return result;
}

} // namespace wheelwright
