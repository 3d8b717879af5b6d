#pragma once

#include <QStringList>

namespace wheelwright {

// Stands for a value that is known only when a script runs. It is delimited by NUL, which no
// argument can hold, so users' text is never mistaken for one.
QString shellVariable(const QString& name);

bool isVariableName(const QString& name);

// One Bash word that is exactly `text`, with any shellVariable() in it expanded.
QString shellWord(const QString& text);
QString shellWords(const QStringList& texts);

} // namespace wheelwright
