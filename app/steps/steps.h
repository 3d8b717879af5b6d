#pragma once

#include "plan/step_kind.h"
#include "resolve/setup.h"
#include "steps/actions.h"

namespace wheelwright {

struct Step {
    StepKind kind = StepKind::Preflight;
    QList<Action> actions;
    QString alsoDependsOn; // beyond its actions: a change here redoes the step
};

// The one list behind the review page, the script and the runner. Empty while a choice is unusable.
QList<Step> steps(const Setup& setup, const Machine& machine);

QString installFolder(const Setup& setup);

// Stands for the Bazel version that the source asks for, which is known only once it is there.
QString treeBazelVersion();

} // namespace wheelwright
