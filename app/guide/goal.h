#pragma once

#include "catalog/catalog.h"
#include "plan/plan.h"

namespace wheelwright {

// The user's choice on the Start page. It presets the plan, and is not stored in it.
enum class Goal { None, OtherMachine, Gpu, Fastest, Library };

// The first package that is a C or C++ library, or nothing.
QString libraryPackage(const Catalog& catalog);

bool buildsLibrary(const Plan& plan, const Catalog& catalog);

// Undoes what `earlier` had preset, and presets `goal`. The other answers stay.
void changeGoal(Plan& plan, Goal earlier, Goal goal, const Catalog& catalog);

} // namespace wheelwright
