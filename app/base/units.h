#pragma once

#include <QString>

namespace wheelwright {

QString sizeText(qint64 bytes);
QString durationText(qint64 milliseconds);

} // namespace wheelwright
