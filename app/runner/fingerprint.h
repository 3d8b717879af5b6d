#pragma once

#include "runner/source_tree.h"
#include "steps/steps.h"

namespace wheelwright {

// A hash of a step's actions, and of the files that it reads and leaves. A step is redone when this changes.
QString fingerprint(const Step& step, const Setup& setup, SourceTree& source);

// Whether nothing has changed since `recorded` was taken, by this version or an earlier one.
bool matchesFingerprint(const QString& recorded, const Step& step, const Setup& setup, SourceTree& source);

} // namespace wheelwright
