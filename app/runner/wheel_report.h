#pragma once

#include "record/stored_report.h"
#include "resolve/setup.h"
#include "runner/performer.h"
#include "runner/source_tree.h"

namespace wheelwright {

// Audits the wheel, and writes the report beside it. Throws an Error for one that crashes.
void auditBuild(const Setup& setup, const Machine& machine, SourceTree& source, Performer& performer,
                Control& control, Journal& journal);

// The Python that has the wheel. For a build in a container, a script that starts it there.
QString installedPython(const BuildState& state);

} // namespace wheelwright
