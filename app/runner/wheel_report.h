#pragma once

#include "record/stored_report.h"
#include "resolve/setup.h"
#include "runner/performer.h"
#include "runner/source_tree.h"

namespace wheelwright {

// Audits the wheel, and writes the report beside it. Throws an Error for one that crashes.
void auditBuild(const Setup& setup, const Machine& machine, SourceTree& source, Performer& performer,
                Control& control, Journal& journal);

// Returns the Python that has the wheel, or any Python for a library. For a build in a container, it is a
// script that starts that Python there.
QString installedPython(const BuildState& state);

} // namespace wheelwright
