#pragma once

#include "engine/build_state.h"
#include "machine/machine.h"
#include "plan/findings.h"

// What the commands print for people.
namespace wheelwright {

void printLine(const QString& text);
void printError(const QString& text);

QString machineText(const Machine& machine);
QString findingsText(const QList<Finding>& findings);
QString outcomeText(const BuildState& state, const Folders& folders);

} // namespace wheelwright
