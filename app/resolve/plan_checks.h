#pragma once

#include "resolve/findings.h"

// The findings that hold for every release, and so are code and not recipes.
namespace wheelwright {

// A package or tool with which no step could even start.
QList<Finding> unusableChoices(const Setup& setup, const Machine& machine);

// Answers, flags, folders and environments.
QList<Finding> planFindings(const Setup& setup, const Machine& machine);

// Why the plan's source cannot be used, or nothing.
QString problemWithSource(const Plan::Source& source, const Machine& machine);

} // namespace wheelwright
