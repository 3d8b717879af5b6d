#pragma once

#include <QCryptographicHash>
#include <QStringList>

namespace wheelwright {

// A short hash of the values, for use as a folder name.
inline QString shortHash(const QStringList& values) {
    return QCryptographicHash::hash(values.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex().left(12);
}

} // namespace wheelwright
