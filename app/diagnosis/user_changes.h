#pragma once

#include "diagnosis/diagnosis.h"
#include "plan/folders.h"
#include "plan/plan.h"

// If the error is in the user's own edit or patch, another compiler, Bazel or Python will not fix it.
namespace wheelwright {

// The files that the user edited in the build's source, or that their patches change, relative to the source.
// Edits in a folder that the user brought are not known.
QStringList filesChangedByUser(const Folders& folders, const Plan& plan);

// If the user's change is the likeliest cause, adds it as the first diagnosis.
void blameUserChanges(LogDiagnosis& log, const QStringList& changed, const Folders& folders,
                      const Plan& plan);

} // namespace wheelwright
