#pragma once

#include "machine/host.h"
#include "resolve/findings.h"
#include "steps/steps.h"
#include "support/run_command.h"

namespace wheelwright {

const Catalog& builtInCatalog();
Folders exampleFolders();

// `tables` is the text of a plan file after its first two keys.
Plan planFor(const QString& tensorflow, const QString& tables = {});

// A current x86-64 distribution with 16 cores, 64 GiB, GCC 12 and Python 3.11, but no Bazel or GPU.
Machine soundMachine();

// Adds a GPU of capability 6.1, a new driver, and this toolkit with cuDNN inside it.
void addCuda(Machine& machine, const QString& cuda, const QString& cudnn);

// What the wizard makes of a plan, in forms that a test can compare.
struct Planned {
    Planned(const Plan& plan, Machine onMachine, const Catalog& catalog = builtInCatalog());
    // Detects and surveys the machine first.
    Planned(const Plan& plan, const LocalHost& host);

    Finding finding(const QString& id) const;  // one with no id where there is none
    QString severity(const QString& id) const; // "blocker", "warning", "note" or "none"
    QStringList blockers() const;
    QStringList patches() const; // without the optional ones
    QList<Run> runs(const QString& step) const;
    QString commands(const QString& step) const; // a line each, with no quoting
    QStringList downloads() const;
    QString configured(const QString& variable) const; // as configure is given it
    Plan fixed(const QString& id) const;

    Machine machine;
    Setup setup;
    QList<Finding> found;
    QList<Step> allSteps;
};

} // namespace wheelwright
