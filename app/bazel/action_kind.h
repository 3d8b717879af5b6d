#pragma once

#include "bazel/action_graph.h"

namespace wheelwright {

// An action's repository, language, program and set of options, without what is particular to its file.
QString kindOf(const GraphAction& action, const QStringList& arguments);

} // namespace wheelwright
