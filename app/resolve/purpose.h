#pragma once

#include "resolve/setup.h"

#include <QJsonObject>

// What a wheel is built for.
namespace wheelwright {

// What follows the + in its version, such as "nehalem.cuda101.sm61". It is empty for a build that is for this
// machine's own CPU and no GPU.
QString localVersion(const Setup& setup);

// The report's "built_for", which record/proof.h puts into words.
QJsonObject purposeOf(const Setup& setup, const Machine& machine);

} // namespace wheelwright
