#pragma once

#include "catalog/catalog.h"

namespace wheelwright {

// A later entry replaces an earlier one of its kind and id.
Catalog readRecipes(const QStringList& files);

Fix readFix(const TomlNode& node, const QStringList& otherKeys = {});

} // namespace wheelwright
