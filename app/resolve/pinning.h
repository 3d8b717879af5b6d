#pragma once

#include "resolve/setup.h"

namespace wheelwright {

// The plan with its recommended values written out, so that a later run on this machine makes the same build.
Plan pinnedPlan(const Setup& setup);

// Only the values that pinnedPlan() adds. Where it has turned a version of Python into a path,
// `target.python` keeps that version. withoutPresets() undoes those that are still unchanged.
Plan presetsOf(const Setup& setup);
Plan withoutPresets(Plan pinned, const Plan& presets);

// A plan to keep or to pass on. It pins what decides the result, and nothing that only describes this
// machine. The user's own paths start at `folder`, where it is to be saved, or else at the home folder, if
// they can.
QString portablePlanText(const Setup& setup, const QString& folder = {});

} // namespace wheelwright
