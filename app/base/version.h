#pragma once

#include <QString>

namespace wheelwright {

// Compares only as many parts as the bound has, so 2.3.4 equals the bound 2.3.
int compareToBound(const QString& version, const QString& bound);

// True for "=10.2", ">=2.30", "<7" and "1.2..1.11".
bool isVersionRange(const QString& text);

// A version with no operator means "=version". The result is false if the version or a bound is empty.
bool inRange(const QString& version, const QString& range);

bool isNewer(const QString& version, const QString& than);

// The first `count` parts: "3.11" of "3.11.7".
QString versionPrefix(const QString& version, int count);

} // namespace wheelwright
