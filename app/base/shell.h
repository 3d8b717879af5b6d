#pragma once

#include <QStringList>

namespace wheelwright {

// A placeholder for a value that is known only when a script runs. It is delimited by NUL, which no argument
// can contain, so the user's text is never mistaken for a placeholder.
QString shellVariable(const QString& name);

bool isVariableName(const QString& name);

// Quotes `text` as one Bash word. Only the shellVariable() placeholders in it are expanded.
QString shellWord(const QString& text);
QString shellWords(const QStringList& texts);

} // namespace wheelwright
