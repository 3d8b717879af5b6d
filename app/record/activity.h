#pragma once

#include "record/build_state.h"

namespace wheelwright {

// The phase that a line of Bazel's, other than a count of actions, belongs to.
std::optional<Phase> phaseOfLine(const QString& line);
QString phaseId(Phase phase);
Phase phaseFromId(const QString& id);
QString phaseName(Phase phase);

// What a compiler's arguments say that it is working on; failing that, the program.
QString fileInHand(const QStringList& arguments);

QString leaveAloneText();

// Tells a stall from a long link. Nothing while the build moves along.
QString standstillText(const BuildState& state);

} // namespace wheelwright
