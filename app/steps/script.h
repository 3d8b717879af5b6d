#pragma once

#include "steps/steps.h"

namespace wheelwright {

// A Bash script that does the same build without this program, in a folder given as its argument.
QString buildScript(const Plan& plan, const Machine& machine, const Catalog& catalog);

// The step as Bash. The helper functions that it calls are in resources/scripts/script_prelude.sh.
QString stepCommands(const Step& step);

// For reading: all steps, with the contents of written files left out and the folders named once.
QString commandsForReview(const QList<Step>& steps, const Folders& folders);

QString launcherText(const WriteLauncher& launcher);

} // namespace wheelwright
