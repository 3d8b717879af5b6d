#pragma once

#include "plan/actions.h"
#include "plan/setup.h"

namespace wheelwright {

struct Step {
    QString id;
    QList<Action> actions;
    QString alsoDependsOn; // beyond its actions: a change here redoes the step
};

// The one list behind the review page, the script and the runner. Empty while a choice is unusable.
QList<Step> steps(const Setup& setup, const Machine& machine);

QString stepTitle(const QString& id);
QString installFolder(const Setup& setup);

// Stands for the Bazel version that the source asks for, which is known only once it is there.
QString treeBazelVersion();

} // namespace wheelwright
