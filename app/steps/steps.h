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

QString installFolder(const Setup& setup);
QString
installedPackagesFile(const Folders& folders); // as `pip list` prints them where the wheel is verified

// The repository that the runner writes the trial's aspect into, as sample.bzl.
QString aspectFolder(const Folders& folders);
// Whether the sample is chosen from the action graph, and not from the recipes.
bool givesActionGraph(const Setup& setup);

// Of its copy in patchRecords().
QString patchRecordName(const QByteArray& diff);

// Stands for the Bazel version that the source asks for, which is known only once it is there.
QString treeBazelVersion();

} // namespace wheelwright
