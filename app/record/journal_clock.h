#pragma once

#include <QtGlobal>

namespace wheelwright {

struct JournalEntry;

// Gives the times of a journal's events, in milliseconds. An attempt starts at the system's date, and later
// events are timed by the machine's uptime, so setting the system's clock does not change any duration.
class JournalClock {
public:
    static qint64 uptime();

    // Call this for each entry in order.
    qint64 timeOf(const JournalEntry& entry);
    // The current time of a build that is running on this machine.
    qint64 now() const;

private:
    qint64 m_time = 0;
    qint64 m_date = 0;   // of the last entry
    qint64 m_uptime = 0; // of the last entry; older journals have none
};

} // namespace wheelwright
