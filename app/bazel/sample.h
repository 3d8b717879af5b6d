#pragma once

#include "bazel/action_graph.h"
#include "bazel/costs.h"

namespace wheelwright {

// What the trial compile builds.
struct Sample {
    QStringList outputs;
    QStringList owners; // the outputs' targets, where they are in the package's own configuration
    qint64 work = 0;    // including the outputs' dependencies
};

// The outputs that the rules name, and the cheapest action of each kind. One that needs much of the build
// first, as the last link does, is left out.
Sample chooseSample(const ActionGraph& graph, const Costs& costs, const QList<const TrialRule*>& rules);

// Bazel builds targets, not actions. This Starlark aspect makes an output group of the sample.
QString sampleAspect(const Sample& sample, const QString& bazelVersion);

} // namespace wheelwright
