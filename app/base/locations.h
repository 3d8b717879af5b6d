#pragma once

#include <QString>

namespace wheelwright {

QString dataFolder();
QString cacheFolder();
QString configFolder();
QString buildsFolder();
QString unfinishedKitsFolder(); // holds a work folder for each kit that is not complete yet

} // namespace wheelwright
