#pragma once

#include "runner/source_tree.h"
#include "steps/steps.h"

namespace wheelwright {

// Of what a step does, and of the files that it reads and leaves. A step is redone when this has changed.
QString fingerprint(const Step& step, const Setup& setup, SourceTree& source);

} // namespace wheelwright
