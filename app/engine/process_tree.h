#pragma once

#include <QList>
#include <QString>

#include <sys/types.h>

namespace wheelwright {

// From here on, a descendant that loses its parent becomes this process's child. So Bazel's detached
// server and its compilers stay in our tree, and the tree holds nobody else's.
void adoptOrphans();

bool isAlive(pid_t pid);

// Those that are alive, at any depth.
QList<pid_t> descendantsOf(pid_t root);

// SIGTERM, a few seconds, then SIGKILL. Only while no QProcess runs, as it collects their exit too.
void endDescendants();

// Ends the Bazel server, and its compilers, that a killed runner left on this build's output folder.
void endLeftoverServer(const QString& outputBase);

} // namespace wheelwright
