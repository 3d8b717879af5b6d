#include "record/journal_clock.h"

#include "record/events.h"

#include <QDateTime>

#include <ctime>

namespace wheelwright {

qint64 JournalClock::uptime() {
    timespec time{};
    clock_gettime(CLOCK_BOOTTIME, &time);
    return qint64{time.tv_sec} * 1000 + time.tv_nsec / 1'000'000;
}

qint64 JournalClock::timeOf(const JournalEntry& entry) {
    if (entry.time == 0)
        return m_time;
    if (m_time == 0 || std::holds_alternative<events::Started>(entry.event))
        m_time = entry.time;
    else
        m_time += std::max<qint64>(0, entry.uptime > 0 && m_uptime > 0 ? entry.uptime - m_uptime
                                                                       : entry.time - m_date);
    m_date = entry.time;
    m_uptime = entry.uptime;
    return m_time;
}

qint64 JournalClock::now() const {
    return m_time + std::max<qint64>(0, m_uptime > 0 ? uptime() - m_uptime
                                                     : QDateTime::currentMSecsSinceEpoch() - m_date);
}

} // namespace wheelwright
