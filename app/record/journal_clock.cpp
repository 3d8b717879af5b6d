#include "record/journal_clock.h"

#include <QDateTime>

#include <ctime>

namespace wheelwright {
namespace {

qint64 uptime() {
    timespec time{};
    clock_gettime(CLOCK_BOOTTIME, &time);
    return qint64{time.tv_sec} * 1000 + time.tv_nsec / 1'000'000;
}

} // namespace

void JournalClock::stamp(QJsonObject& event) {
    event["time"] = QDateTime::currentMSecsSinceEpoch();
    event["uptime"] = uptime();
}

qint64 JournalClock::timeOf(const QJsonObject& event) {
    const qint64 date = event["time"].toInteger();
    const qint64 sinceBoot = event["uptime"].toInteger();
    if (!event.contains("time")) // a line that a crash cut short
        return m_time;
    if (m_time == 0 || event["event"].toString() == "started")
        m_time = date;
    else
        m_time += std::max<qint64>(0, sinceBoot > 0 && m_uptime > 0 ? sinceBoot - m_uptime : date - m_date);
    m_date = date;
    m_uptime = sinceBoot;
    return m_time;
}

qint64 JournalClock::now() const {
    return m_time + std::max<qint64>(0, m_uptime > 0 ? uptime() - m_uptime
                                                     : QDateTime::currentMSecsSinceEpoch() - m_date);
}

} // namespace wheelwright
