#pragma once

#include "catalog/catalog.h"

// The versions that a remedy refers to. They are read from the recipes, so that no remedy repeats them.
namespace wheelwright {

// What a rule's `versions` may name.
QStringList versionTableIds();

// A sentence for each table, with every release in it.
QStringList versionsByRelease(const QStringList& tables, const Catalog& catalog);

// One sentence for that TensorFlow version, or nothing where the recipes say nothing.
QString versionsOfRelease(const QStringList& tables, const QString& tensorflow, const Catalog& catalog);

} // namespace wheelwright
