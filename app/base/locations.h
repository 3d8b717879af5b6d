#pragma once

#include <QString>

namespace wheelwright {

QString dataFolder();
QString cacheFolder();
QString configFolder();
QString buildsFolder();

} // namespace wheelwright
