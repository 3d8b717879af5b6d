#pragma once

#include "catalog/catalog.h"
#include "plan/plan.h"

namespace wheelwright {

// Runs and downloads nothing. Relative paths are resolved against the file's folder. Throws an Error that
// names the line.
Plan loadPlan(const QString& path, const Catalog& catalog);

QString planToToml(const Plan& plan, const Catalog& catalog);

// "v2.14.1" is 2.14.1, and "2.14" is that release's last patch. Throws an Error for anything else.
QString fullVersion(const QString& text, const Catalog& catalog);

} // namespace wheelwright
