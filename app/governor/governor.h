#pragma once

#include "base/control.h"
#include "governor/memory_watch.h"
#include "governor/work_watch.h"
#include "record/journal.h"
#include "resolve/setup.h"

#include <QTimer>

namespace wheelwright {

// Watches memory and disk for the whole build. While Bazel compiles it also acts: it holds compilers
// back before memory runs out, and pauses on request or before the disk fills. It signals only the
// descendants of this process, and those of the Bazel server in this build's container.
class Governor : public QObject {
    Q_OBJECT

public:
    Governor(const Setup& setup, Control& control, Journal& journal);

    void setCompiling(bool compiling);
    // A compiler has been killed, so the real peak is above the one seen.
    void raiseExpectedPeak();

    qint64 now() const { return m_clock.elapsed(); }

    qint64 recentPeak() const { return m_peak.at(now()); }

    qint64 room() const { return m_room; } // for all workers together

    QStringList currentFiles() const { return m_work.currentFiles(); }

signals:
    void looked();

private:
    void look();
    void record(MemorySample sample);
    QList<pid_t> ourProcesses(const ProcessTable& table) const;
    void guardDisk();
    void pause(PauseReason reason); // None lets the build continue
    qint64 expectedPeak() const;
    bool governWorkers(const MemorySample& sample); // true when memory is tight
    void keepStopped(const QList<pid_t>& wanted, const ProcessTable& table);

    Folders m_folders;
    qint64 m_typicalPeak; // what the release's heavy files are thought to need
    qint64 m_budget;
    qint64 m_minimumPeak = 0;
    bool m_hasExecutor;
    Journal& m_journal;
    MemoryWatch m_memory;
    RecentPeak m_peak;
    qint64 m_room = 0;
    WorkWatch m_work;
    pid_t m_server = 0;
    QList<pid_t> m_stopped;
    bool m_compiling = false;
    bool m_guardsDisk = true;
    QElapsedTimer m_clock;
    QDeadlineTimer m_nextRecord;
    QDeadlineTimer m_nextWorkRecord;
    QDeadlineTimer m_nextWarning;
    QTimer m_timer;
};

} // namespace wheelwright
