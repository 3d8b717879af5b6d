#pragma once

#include "cpu/built_for.h"
#include "resolve/setup.h"

// What a wheel is built for.
namespace wheelwright {

// The compute capabilities that are compiled for.
QStringList capabilitiesOf(const Setup& setup);

// What follows the + in its version, such as "nehalem.cuda101.sm61". It is empty for a build that is for this
// machine's own CPU and no GPU.
QString localVersion(const Setup& setup);

// The report's "built_for", which record/proof.h puts into words.
BuiltFor purposeOf(const Setup& setup, const Machine& machine);

} // namespace wheelwright
