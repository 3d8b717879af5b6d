#pragma once

#include <QJsonObject>

namespace wheelwright {

// The time of a journal's events, in milliseconds. Each attempt begins at the date that the system gave, and
// goes on by the time since the machine was started, so setting the system's clock changes no duration.
class JournalClock {
public:
    static void stamp(QJsonObject& event);

    // For each event in turn.
    qint64 timeOf(const QJsonObject& event);
    // For a build that is running on this machine.
    qint64 now() const;

private:
    qint64 m_time = 0;
    qint64 m_date = 0;   // as the last event gave it
    qint64 m_uptime = 0; // likewise; older journals have none
};

} // namespace wheelwright
