#pragma once

#include <QByteArray>

namespace wheelwright {

// For people at a terminal; never part of the log. A reader that has gone away is no error.
void printOut(const QByteArray& bytes);

} // namespace wheelwright
