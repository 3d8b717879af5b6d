#pragma once

#include <QByteArrayView>
#include <QStringView>

namespace wheelwright {

// How much of a line was put in front of it by CI systems, containers and editors: time stamps, step
// numbers and quote marks. The blank that follows them is not counted.
qsizetype stampLength(QByteArrayView line);
qsizetype stampLength(QStringView line);

} // namespace wheelwright
