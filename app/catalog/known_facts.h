#pragma once

#include "base/toml.h"

#include <QSet>

namespace wheelwright {

// Fails at the first fact in a recipe that is not known. A misspelt fact would always be empty, so its check
// would never fire.
void requireKnownFacts(const TomlNode& node, const QSet<QString>& known);

// Fails at the first fact that has no value yet when resolve() looks at the entry that names it. It
// checks the built-in recipes, so only developers see its message.
void requireFactsInTime(const TomlNode& file);

} // namespace wheelwright
