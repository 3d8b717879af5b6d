#pragma once

#include <QString>

namespace wheelwright {

// The SHA-256 that packagers publish for this release's archive. It is empty if there is none.
QString sourcePin(const QString& version);

} // namespace wheelwright
