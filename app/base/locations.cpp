#include "base/locations.h"

#include "base/settings.h"

#include <QStandardPaths>

namespace wheelwright {

QString dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tf-wheelwright";
}

QString cacheFolder() {
    const QString chosen = Settings::load().cacheHome;
    return (chosen.isEmpty() ? defaultCacheHome() : chosen) + "/tf-wheelwright";
}

QString unfinishedKitsFolder() {
    return cacheFolder() + "/kits";
}

QString configFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/tf-wheelwright";
}

QString buildsFolder() {
    const QString chosen = Settings::load().builds;
    return chosen.isEmpty() ? defaultBuildsFolder() : chosen;
}

} // namespace wheelwright
