#pragma once

#include "log/log_search.h"

#include <QEventLoop>

namespace wheelwright {

inline void settle(LogFile& log) {
    QEventLoop loop;
    QObject::connect(&log, &LogFile::caughtUp, &loop, &QEventLoop::quit);
    log.refresh();
    loop.exec();
}

inline void settle(const LogSearch& search) {
    QEventLoop loop;
    QObject::connect(&search, &LogSearch::changed, &loop, &QEventLoop::quit);
    while (search.isBusy())
        loop.exec();
}

} // namespace wheelwright
