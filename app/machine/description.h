#pragma once

#include "machine/machine.h"

namespace wheelwright {

struct MachineRow {
    QString probe;
    QString label;
    QStringList lines;
};

// Describes the machine for the Machine page and for `detect`. The rows are the same for any machine.
QList<MachineRow> describe(const Machine& machine);

QString familyName(const Compiler& compiler); // GCC or Clang
QString describe(const Compiler& compiler);
QString describe(const Python& python);
QString describe(const Bazel& bazel);

} // namespace wheelwright
