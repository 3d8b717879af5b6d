#pragma once

#include "resolve/setup.h"

namespace wheelwright {

// Each takes the tool that the plan names, else an installed one that suits, else one to fetch, and
// adds its facts.
void chooseBazel(Setup& setup, const Machine& machine);
void choosePython(Setup& setup, const Machine& machine);

// Resolves the rest of the Setup with each candidate compiler, and takes the first to which no check of the
// recipes objects. So this also chooses the Python and answers the questions again.
void chooseCompiler(Setup& setup, const Machine& machine);

// As pip takes it: "numpy>=1.16,<1.19".
QString specifier(const Requirement& requirement);

// The build's prerequisites that this Python does not have in a suitable version.
QStringList unmetRequirements(const Setup& setup, const Python& python);

QString fetchedBazelFolder(const Folders& folders, const QString& version);

// The Python of the environment that the wheel goes into, where that exists already.
const Python* existingInstallPython(const Plan& plan, const Machine& machine);

// The Python environment that a build makes for itself. Its path is part of every action's key, so it lies
// outside the build folder, and is the same for builds that are alike.
QString buildEnvironmentFolder(const Setup& setup);

} // namespace wheelwright
