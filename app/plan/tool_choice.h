#pragma once

#include "plan/setup.h"

namespace wheelwright {

// Each takes the tool that the plan names, else an installed one that suits, else one to fetch, and
// adds its facts.
void chooseBazel(Setup& setup, const Machine& machine);
void chooseCompiler(Setup& setup, const Machine& machine);
void choosePython(Setup& setup, const Machine& machine);

// As pip takes it: "numpy>=1.16,<1.19".
QString specifier(const Requirement& requirement);

// The build's prerequisites that this Python does not have in a suitable version.
QStringList unmetRequirements(const Setup& setup, const Python& python);

QString fetchedBazelFolder(const Folders& folders, const QString& version);

} // namespace wheelwright
