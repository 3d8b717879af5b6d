#pragma once

#include <QByteArrayView>
#include <QStringView>

namespace wheelwright {

// How much of a line was put in front of it by CI systems, containers and editors: time stamps, step
// numbers and quote marks. The blank that follows them is not counted.
qsizetype stampLength(QByteArrayView line);
qsizetype stampLength(QStringView line);

// Only the time of day that a CI system or Bazel put first, with one blank. TensorFlow's own, which ends in a
// colon, is part of its message.
qsizetype clockStampLength(QByteArrayView line);

} // namespace wheelwright
