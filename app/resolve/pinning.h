#pragma once

#include "resolve/setup.h"

namespace wheelwright {

// The plan with its recommended values written out, so that a later run on this machine makes the same build.
Plan pinnedPlan(const Setup& setup);

struct Presets {
    Plan added;            // only the values that pinnedPlan() adds
    QString pythonVersion; // the one that the user chose, where pinnedPlan() has replaced it with a path
};

Presets presetsOf(const Setup& setup);
// Takes back those of the presets that are still unchanged.
Plan withoutPresets(Plan pinned, const Presets& presets);

QString presetsToToml(const Presets& presets, const Catalog& catalog);
Presets loadPresets(const QString& path, const Catalog& catalog);

// A plan to keep or to pass on. It pins what decides the result, and nothing that only describes this
// machine. The user's own paths start at `folder`, where it is to be saved, or else at the home folder, if
// they can.
QString portablePlanText(const Setup& setup, const QString& folder = {});

} // namespace wheelwright
