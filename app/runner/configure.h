#pragma once

#include "record/journal.h"
#include "runner/build_log.h"
#include "runner/process.h"

namespace wheelwright {

// Runs configure, answers whatever it still asks, and then compares what it wrote with the answers:
// it can fail with status 0, and can replace an answer by its default silently.
void runConfigure(const Configure& configure, Process& process, Control& control, Journal& journal,
                  BuildLog& log);

} // namespace wheelwright
