#pragma once

#include <QStringList>

namespace wheelwright {

// The machine that a build was planned for.
struct BuiltFor {
    bool isAnotherMachine = false;
    QString cpu;
    QString glibc;
    QString python; // such as 3.11
    QString cuda;
    QStringList computeCapabilities;
};

} // namespace wheelwright
