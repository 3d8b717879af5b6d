#pragma once

#include <QStandardPaths>

namespace wheelwright {

inline QString dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tf-wheelwright";
}

inline QString cacheFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/tf-wheelwright";
}

inline QString configFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/tf-wheelwright";
}

inline QString buildsFolder() {
    return dataFolder() + "/builds";
}

} // namespace wheelwright
