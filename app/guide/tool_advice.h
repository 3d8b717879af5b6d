#pragma once

#include "resolve/setup.h"

// What the Configure page says of tools. Each is empty where there is nothing to say.
namespace wheelwright {

// Why this installed tool does not suit the release, in a few words.
QString unsuitability(const Python& python, const Setup& setup);
QString unsuitability(const Compiler& compiler, const Setup& setup);
QString unsuitability(const Bazel& bazel, const Setup& setup);

QString whyPythonIsFetched(const Setup& setup, const Machine& machine);
QString whyCompilerIsFetched(const Setup& setup, const Machine& machine);
QString whyBazelIsFetched(const Setup& setup);

// The Python that the plan would get if it asked for this version.
PythonChoice pythonFor(const QString& version, Setup setup, const Machine& machine);

} // namespace wheelwright
