#pragma once

#include "governor/memory_policy.h"
#include "machine/process_tree.h"
#include "record/events.h"

namespace wheelwright {

// Follows what Bazel's processes are doing from one sample to the next. Times are in milliseconds.
class WorkWatch {
public:
    // The workers below `server`, which may be zero.
    QList<Worker> look(const ProcessTable& table, pid_t server, qint64 now);

    events::WorkObserved report(qint64 now) const;

    QStringList currentFiles() const; // of a few workers

    void resetIdleTime(qint64 now) { m_busyAt = now; }

private:
    struct Seen {
        qint64 since = 0;
        qint64 cpuTime = 0;
    };

    QHash<pid_t, Seen> m_workers;
    qint64 m_serverCpuTime = 0;
    qint64 m_lookedAt = 0;
    qint64 m_busyAt = 0;
};

} // namespace wheelwright
