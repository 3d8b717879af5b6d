#pragma once

#include "resolve/findings.h"

// How a plan is resolved and checked when it builds from an offline kit.
namespace wheelwright {

// Hides the installed tools that a kit brings itself, so that the machine that makes the kit and the one that
// uses it choose alike. A tool that the plan names by its path is found again by the survey.
Machine withoutKitTools(Machine machine, const Plan& plan, const Catalog& catalog, const Folders& folders);

// Tools from a kit are installed apart from the others, so that no other plan takes them for official ones.
// A plan with no kit keeps its folders.
Folders foldersForKit(const Plan& plan, Folders folders);

// The choices that decide what is downloaded, by their keys in the plan.
QMap<QString, QString> kitPurpose(const Setup& setup);

// What the plan needs that no kit can carry, each with its remedy.
QStringList kitObstacles(const Setup& setup);

QList<Finding> kitFindings(const Setup& setup, const Machine& machine);

} // namespace wheelwright
