#pragma once

#include "record/build_state.h"

namespace wheelwright {

// The phase that a line of Bazel's, other than a count of actions, belongs to.
std::optional<Phase> phaseOfLine(const QString& line);
QString phaseId(Phase phase);
Phase phaseFromId(const QString& id);
QString phaseName(Phase phase);

// The file that a compiler is working on, according to its arguments. If they name none, the program.
QString currentFile(const QStringList& arguments);

QString trialPassedText();

// Says whether the build is stuck or only busy with one slow file. Empty while it makes normal progress.
QString stallText(const BuildState& state);

} // namespace wheelwright
