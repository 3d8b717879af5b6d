#pragma once

#include <QProcessEnvironment>

// Child processes get only the environment variables that they are known to need. That way only the plan
// decides what configure and Python do, and the user's keys and tokens are not passed on.
namespace wheelwright {

// Also sets the locale, so that the tools print messages that our parsers understand.
QProcessEnvironment
toolEnvironment(const QProcessEnvironment& inherited = QProcessEnvironment::systemEnvironment());

// The extra variables for programs that download. They may contain credentials.
QMap<QString, QString>
networkVariables(const QProcessEnvironment& inherited = QProcessEnvironment::systemEnvironment());

// The variables that Bazel flags such as --repo_env=NAME ask for by name. This lets a token stay out of the
// plan.
QStringList variablesNamedIn(const QStringList& flags);

// Bash code that stops exporting all variables except those that the three functions above return.
QString environmentFilter(const QStringList& flags);

} // namespace wheelwright
