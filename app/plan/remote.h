#pragma once

#include "plan/findings.h"

namespace wheelwright {

// Bazel's arguments for the plan's remote cache and executor. They never hold a secret.
QStringList remoteFlags(const Setup& setup);

QList<Finding> remoteFindings(const Setup& setup, const Machine& machine);

} // namespace wheelwright
