#pragma once

#include "catalog/entries.h"
#include "engine/build_state.h"

#include <QIcon>

// Each differs in shape as well as in colour.
namespace wheelwright {

QIcon namedIcon(const QString& name);
QIcon iconFor(Status status);
QIcon iconFor(Severity severity);

} // namespace wheelwright
