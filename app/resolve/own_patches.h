#pragma once

#include "resolve/findings.h"

// The patch files that the user has added to a plan.
namespace wheelwright {

// In the plan's order. A diff is empty until the survey has read its file.
QList<Patch> ownPatches(const Plan& plan, const Machine& machine);
bool isOwn(const Patch& patch);

QList<Finding> ownPatchFindings(const Plan& plan, const Machine& machine);

// A source keeps a copy of each patch that we applied to it, so that a later plan can take it out.
QString patchRecords(const QString& source);

// Relative to the source.
QStringList filesChangedBy(const QString& diff);
bool changeSameFile(const QString& diff, const QString& otherDiff);

} // namespace wheelwright
