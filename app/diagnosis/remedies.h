#pragma once

#include "catalog/catalog.h"
#include "diagnosis/diagnosis.h"
#include "plan/plan.h"

// Words a remedy for the build that it is about: one made by hand, or one of the wizard's.
namespace wheelwright {

// Whose controls a remedy names.
enum class Interface { Window, CommandLine };

struct OwnBuild {
    Plan plan;
    bool hasUserChanges = false; // edits or patches
    Interface interface = Interface::Window;
};

// Adds the tables of versions that the remedies refer to.
void wordForBuildByHand(LogDiagnosis& log);

// Replaces the remedies, and takes away each fix that would not change the plan.
void wordForOwnBuild(LogDiagnosis& log, const OwnBuild& build, const Catalog& catalog);

} // namespace wheelwright
