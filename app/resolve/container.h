#pragma once

#include "resolve/findings.h"

namespace wheelwright {

// What is built or installed inside one image may not run in another, so each has its own tools.
Folders containerFolders(const Plan& plan, Folders folders);

// What the container shares with this machine, at the same paths: folders that a build makes, and the plan's
// own.
QStringList mountedFolders(const Folders& folders);
QStringList mountedInputs(const Plan& plan);

// Starts Bash in `image`, with the arguments that are added.
QStringList containerCommand(const ContainerSurvey& engine, const QString& image, const QStringList& options);
QStringList mountOptions(const QStringList& paths);

QString imageOf(const Setup& setup);

// The blocker, if any, that keeps the plan's container from being started.
QList<Finding> containerObstacles(const Setup& setup, const Machine& machine);
QList<Finding> containerFindings(const Setup& setup, const Machine& machine);

} // namespace wheelwright
