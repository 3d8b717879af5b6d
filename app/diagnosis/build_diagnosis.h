#pragma once

#include "diagnosis/remedies.h"
#include "plan/folders.h"
#include "record/build_state.h"

namespace wheelwright {

// Explains the failed step of one of the wizard's own builds, from its log and the reason in its journal.
// The remedies name the controls of `interface`. Safe on any thread, and throws as diagnoseLog() does.
LogDiagnosis diagnoseBuild(const Folders& folders, const BuildState& state, Interface interface,
                           const DiagnosisProgress& progress = {});

} // namespace wheelwright
