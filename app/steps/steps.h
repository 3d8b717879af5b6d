#pragma once

#include "plan/step_kind.h"
#include "resolve/own_patches.h"
#include "steps/actions.h"

namespace wheelwright {

struct Step {
    StepKind kind = StepKind::Preflight;
    QList<Action> actions;
    QString alsoDependsOn; // beyond its actions: a change here redoes the step
};

// The one list behind the review page, the script and the runner. Empty while a choice is unusable.
QList<Step> steps(const Setup& setup, const Machine& machine);

// What the recipes add to the wheel's own requirements, as the options of pip_runs.py.
QStringList requirementOptions(const Setup& setup);

// Runs one of our scripts that compiles a program against a library, with the compiler that built it.
Run withCompiler(const Setup& setup, const QStringList& command);

QString installFolder(const Setup& setup); // This is empty for a library, which is not installed.
QString
installedPackagesFile(const Folders& folders); // as `pip list` prints them where the wheel is verified

// The repository that the runner writes the trial's aspect into, as sample.bzl.
QString aspectFolder(const Folders& folders);
// Whether the sample is chosen from the action graph, and not from the recipes.
bool givesActionGraph(const Setup& setup);

// Returns the name of the patch's copy in patchRecords().
QString patchRecordName(const QByteArray& diff);

// A placeholder for the Bazel version that the source asks for, which is known only once it is there.
QString treeBazelVersion();

} // namespace wheelwright
