#pragma once

#include "resolve/findings.h"
#include "survey/survey.h"

namespace wheelwright {

struct Preflight {
    Machine machine;
    Setup setup;
    QList<Finding> findings;
};

// Finds out all that can be known before compiling. The call blocks, since it surveys the machine for this
// plan.
Preflight preflight(const Plan& plan, const Machine& detected, const Catalog& catalog, const Folders& folders,
                    const LocalHost& host);

QList<Finding> preflightFindings(const Setup& setup, const Machine& machine);

} // namespace wheelwright
