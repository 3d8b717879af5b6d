#pragma once

#include "catalog/catalog.h"

// The versions that a remedy refers to. They are read from the recipes, so that no remedy repeats them.
namespace wheelwright {

// The ids that a rule's `versions` key accepts.
QStringList versionTableIds();

// A sentence for each table, with every release in it.
QStringList versionsByRelease(const QStringList& tables, const Catalog& catalog);

// Returns one sentence for that TensorFlow version, or an empty string if the recipes have no versions for
// it.
QString versionsOfRelease(const QStringList& tables, const QString& tensorflow, const Catalog& catalog);

} // namespace wheelwright
