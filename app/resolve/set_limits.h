#pragma once

#include "catalog/facts.h"
#include "cpu/architecture.h"

// What recipes/limits says of instruction sets. Both functions return cpuinfo's flags.
namespace wheelwright {

// The sets with which this build would fail to compile, or would compute wrongly.
QStringList brokenSets(const Architecture& arch, const Facts& facts);

// The sets that are not worth a wheel which this machine cannot run.
QStringList dispensableSets(const Architecture& arch, const Facts& facts);

} // namespace wheelwright
