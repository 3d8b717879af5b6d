#pragma once

#include <QCryptographicHash>
#include <QStringList>

namespace wheelwright {

// For the name of a folder that stands for these values.
inline QString shortHash(const QStringList& values) {
    return QCryptographicHash::hash(values.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex().left(12);
}

} // namespace wheelwright
