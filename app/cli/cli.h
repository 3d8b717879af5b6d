#pragma once

#include <QStringList>

namespace wheelwright {

// Whether a lone argument is a file or folder for the window. A command wins over a file of its name.
bool namesFileToOpen(const QString& argument);

// Needs a QCoreApplication and no display. Returns 0 when all is well, 1 for a blocker or a failed
// build, 2 for bad usage or input.
int runCommandLine(const QStringList& arguments);

} // namespace wheelwright
