#pragma once

#include <QByteArrayView>
#include <QStringView>

namespace wheelwright {

// The length of the prefix that CI systems, containers and editors add to a line: time stamps, step numbers
// and quote marks. The space after it is not counted.
qsizetype stampLength(QByteArrayView line);

// The length of a leading time of day from a CI system or Bazel, with one space. TensorFlow's own time stamp,
// which ends in a colon, counts as part of its message.
qsizetype clockStampLength(QByteArrayView line);

} // namespace wheelwright
