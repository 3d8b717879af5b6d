#pragma once

#include "kit/step_runner.h"
#include "steps/steps.h"

namespace wheelwright {

// A run of pip's install command, or of micromamba's create command.
bool isPipInstall(const Run& run);
bool isCondaCreate(const Run& run);

// Performs the steps of a build that download, and goes on after a failure wherever it can. Returns what went
// wrong. `onStep` is called as each step begins.
QStringList gatherDownloads(const QList<Step>& steps, const Setup& setup, StepRunner& runner,
                            const std::function<void(StepKind)>& onStep);

// Where micromamba keeps the packages that it downloads meanwhile.
QString condaPackageFolder(const Folders& folders);

} // namespace wheelwright
