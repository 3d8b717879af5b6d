#pragma once

#include "catalog/catalog.h"
#include "diagnosis/diagnosis.h"
#include "plan/plan.h"

// Writes the text of remedies, which differs between manual builds and builds that the wizard ran.
namespace wheelwright {

// The interface whose buttons or keys a remedy refers to.
enum class Interface { Window, CommandLine };

struct OwnBuild {
    Plan plan;
    bool hasUserChanges = false; // edits or patches
    Interface interface = Interface::Window;
};

// Adds the tables of versions that the remedies refer to.
void writeRemediesForManualBuild(LogDiagnosis& log);

// Replaces the remedies, and takes away each fix that would not change the plan.
void writeRemediesForOwnBuild(LogDiagnosis& log, const OwnBuild& build, const Catalog& catalog);

} // namespace wheelwright
