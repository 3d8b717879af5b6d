#pragma once

#include "record/build_state.h"

namespace wheelwright {

// How far a finished build's wheel has been run.
enum class Proof { Ran, RanWithoutGpu, RanEmulated, NotRun };

Proof proofOf(const BuildState& state, const QList<Verification>& checks);

// What was checked in place of a run, and how to verify the wheel where it belongs. Nothing once it has run.
QString missingProofText(const BuildState& state, Proof proof);

} // namespace wheelwright
