#pragma once

#include "governor/governor.h"
#include "runner/performer.h"

namespace wheelwright {

// Runs `bazel build` under the governor. When a compiler or the server is killed it goes on with fewer
// jobs, and with more again once the heavy files are past.
void compileGoverned(const Run& build, int plannedJobs, const Folders& folders, Performer& performer,
                     Governor& governor, Journal& journal, BuildLog& log);

} // namespace wheelwright
