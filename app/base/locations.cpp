#include "base/locations.h"

#include <QStandardPaths>

namespace wheelwright {

QString dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tf-wheelwright";
}

QString cacheFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/tf-wheelwright";
}

QString configFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/tf-wheelwright";
}

QString buildsFolder() {
    return dataFolder() + "/builds";
}

} // namespace wheelwright
