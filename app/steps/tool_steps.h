#pragma once

#include "steps/steps.h"

// The steps that gather what a build needs.
namespace wheelwright {

// For PATH: the folder, if any, where a fetched compiler's programs have their usual names.
QStringList compilerLinks(const Setup& setup);

Step containerStep(const Setup& setup, const Machine& machine); // with no actions outside a container
Step sourceStep(const Setup& setup);
Step toolchainStep(const Setup& setup);
Step bazelStep(const Setup& setup);

// For a git source: lists the commits that its tag or branch stands for now.
Run listCommits(const Setup& setup);

// This Bazel's name for the option, with its equals sign.
QString repositoryCacheOption(const Setup& setup);

Download downloadFrom(const DownloadSite& site, const Facts& facts, const Folders& folders);
Run copyProgram(const QString& from, const QString& to);

} // namespace wheelwright
