#pragma once

#include "diagnosis/diagnosis.h"
#include "plan/folders.h"
#include "plan/plan.h"

// A fault in the user's own edit or patch is not cured by another compiler, Bazel or Python.
namespace wheelwright {

// The files that the user edited in the build's source, or that their patches change, relative to the source.
// Edits in a folder that the user brought are not known.
QStringList filesChangedByUser(const Folders& folders, const Plan& plan);

// Puts the user's change first among the causes where it is the likeliest one.
void blameUserChanges(LogDiagnosis& log, const QStringList& changed, const Folders& folders,
                      const Plan& plan);

} // namespace wheelwright
