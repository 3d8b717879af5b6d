#pragma once

#include "governor/governor.h"
#include "runner/performer.h"

namespace wheelwright {

// Runs `bazel build` under the governor. When a compiler or the server is killed it goes on with fewer
// jobs, and with more again once the files that need the most memory are done. It interrupts Bazel and throws
// an Error when `mustRestart` returns true.
void compileGoverned(const Run& build, int plannedJobs, const Folders& folders, Performer& performer,
                     Governor& governor, Journal& journal, BuildLog& log,
                     const std::function<bool()>& mustRestart);

} // namespace wheelwright
