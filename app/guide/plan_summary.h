#pragma once

#include "guide/guide.h"
#include "resolve/setup.h"

// A plan in a few plain lines.
namespace wheelwright {

struct SummaryRow {
    QString id;
    QString label;
    QString text;
};

QList<SummaryRow> whatIsBuilt(const Setup& setup, const Machine& machine);
QList<SummaryRow> whatItTakes(const Setup& setup, const Machine& machine, const Guide& guide);

// The machine that the plan describes: its CPU, and as much of its system as is known.
QList<SummaryRow> targetRows(const Plan::Target& target, const Machine& machine);

// What tells a build from others of its release: "Python 3.7 · Another machine (SSE3)". From the plan and the
// machine that are stored in its folder, and nothing where those cannot be read. Blocks.
QString purposeOfBuild(const QString& folder, const Catalog& catalog);

} // namespace wheelwright
