#pragma once

#include "resolve/findings.h"

// The findings that hold for every release, and so are code and not recipes.
namespace wheelwright {

// Reports a package or a tool that is so unusable that no step could start.
QList<Finding> unusableChoices(const Setup& setup, const Machine& machine);

// Checks the plan's answers, flags, folders and environments.
QList<Finding> planFindings(const Setup& setup, const Machine& machine);

// Why the plan's source cannot be used, or an empty Message.
Message problemWithSource(const Plan::Source& source, const Machine& machine);

} // namespace wheelwright
