#pragma once

#include "steps/steps.h"

namespace wheelwright {

// Detection does not count ~/.local's packages, so they must not stand in for the environment's own.
inline const QMap<QString, QString> withoutUserPackages{{"PYTHONNOUSERSITE", "1"}};

// A step for inSource() commands. A resumed build may begin at any of them.
Step stepInSource(const Setup& setup, StepKind kind);
// With one environment for configure and the build, Bazel's server and caches stay valid between them.
Run inSource(const Setup& setup, const QStringList& command);

// Adds an action that writes one of resources/scripts into `folder`, and gives its path there.
QString addScript(Step& step, const QString& folder, const QString& name);

// A result for a newer CPU than this one can only be run by the audit, under emulation.
bool runsHere(const Setup& setup);
// Unless the result is for another machine, a GPU that is here must work.
bool isForThisGpu(const Setup& setup);

// Each kind of artifact has its own steps after the compile.
QList<Step> librarySteps(const Setup& setup);

Step pythonStep(const Setup& setup);
// Adds the private environment that the wheel is verified in, and gives the command that fills it.
Run addVerifyEnvironment(Step& step, const Setup& setup);
Step verifyStep(const Setup& setup);
Step installStep(const Setup& setup, const Machine& machine);

Step downloadStep(const Setup& setup, const Machine& machine);
Step trialStep(const Setup& setup, const Machine& machine);
Step compileStep(const Setup& setup, const Machine& machine);

} // namespace wheelwright
