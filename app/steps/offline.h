#pragma once

#include "steps/steps.h"

namespace wheelwright {

// Makes every download of Bazel, git, pip and micromamba fail at once, before a connection is opened.
void cutOffNetwork(Run& run);

// For a plan with a kit, takes each download from the kit and cuts all tools off from the network.
QList<Step> takingFromKit(QList<Step> steps, const Setup& setup);

// The name under which a kit holds this file.
QString nameInKit(const Download& download);

} // namespace wheelwright
