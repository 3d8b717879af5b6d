#pragma once

#include "plan/plan.h"
#include "support/sandbox.h"

namespace wheelwright {

enum class Variant {
    Sound,
    CompileError,  // smallKernel uses the undeclared name `no_such_name`
    SlowCompile,   // the compiler waits, using no CPU, until it is stopped
    UnknownPrompt, // configure asks smallQuestion, and writes the answer or "blue" to smallAnswerFile
};

// Paths are relative to the workspace.
inline const QString smallKernel = QStringLiteral("tensorflow/core/kernels/matmul.cc");
inline const QString smallAnswerFile = QStringLiteral("colour.txt");
inline const QString smallQuestion = QStringLiteral("Which colour should the wheel be? [Default is blue]:");

// Copies tests/workspace into the sandbox, replacing an earlier copy's files, and returns the folder.
QString makeSmallWorkspace(const Sandbox& sandbox, Variant variant = Variant::Sound);

// Builds that folder with the distribution's Bazel, Python and GCC.
Plan smallPlan(const QString& source);

} // namespace wheelwright
