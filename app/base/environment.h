#pragma once

#include <QProcessEnvironment>

// What other programs get to see of our environment: only what they are known to need. The plan alone decides
// what configure and Python do, and the user's keys and tokens stay with us.
namespace wheelwright {

// Output comes in a locale that the parsers know.
QProcessEnvironment
toolEnvironment(const QProcessEnvironment& inherited = QProcessEnvironment::systemEnvironment());

// What only a program that downloads is given as well. These may hold a login.
QMap<QString, QString>
networkVariables(const QProcessEnvironment& inherited = QProcessEnvironment::systemEnvironment());

// The variables that Bazel flags such as --repo_env=NAME ask for by name. So a plan need not hold a token.
QStringList variablesNamedIn(const QStringList& flags);

// Bash that stops exporting every variable but those of the three kinds above.
QString environmentFilter(const QStringList& flags);

} // namespace wheelwright
