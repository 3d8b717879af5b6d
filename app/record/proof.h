#pragma once

#include "record/build_state.h"

// What a finished build's wheel is for, and how far it has been run.
namespace wheelwright {

enum class Proof { Ran, RanWithoutGpu, RanEmulated, NotRun };

Proof proofOf(const BuildState& state, const QList<Verification>& checks);

// Whether a check has failed in a way that matters. Some failures are only shown as notes.
bool isFault(const Verification& check);

// One sentence.
QString proofText(const BuildState& state, const QList<Verification>& checks);

bool isForAnotherMachine(const BuildState& state);
QString targetText(const BuildState& state);
QString pythonText(const BuildState& state); // such as "3.11"

} // namespace wheelwright
