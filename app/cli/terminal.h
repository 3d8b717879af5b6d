#pragma once

#include "machine/machine.h"
#include "record/build_state.h"
#include "resolve/findings.h"

// What the commands print for people.
namespace wheelwright {

void printProduct(const QString& text); // throws an Error, so that half a plan is never taken for a whole one
void printLine(const QString& text);    // of a build, which goes on without a reader
void printError(const QString& text);

QString machineText(const Machine& machine);
QString findingsText(const QList<Finding>& findings);
QString outcomeText(const BuildState& state, const Folders& folders);

} // namespace wheelwright
