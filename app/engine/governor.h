#pragma once

#include "engine/control.h"
#include "engine/journal.h"
#include "engine/memory_policy.h"
#include "engine/process_tree.h"
#include "plan/folders.h"

#include <QTimer>

namespace wheelwright {

// Watches memory and disk for the whole build. While Bazel compiles it also acts: it holds compilers
// back before memory runs out, and pauses on request or before the disk fills. It signals only the
// descendants of this process.
class Governor : public QObject {
    Q_OBJECT

public:
    // `expectedPeak` is what the release's heavy files are thought to need.
    Governor(Folders folders, qint64 expectedPeak, Control& control, Journal& journal);

    void setCompiling(bool compiling);
    // A compiler has been killed, so the real peak is above the one seen.
    void expectMore();

    qint64 now() const { return m_clock.elapsed(); }

    qint64 recentPeak() const { return m_peak.at(now()); }

    qint64 room() const { return m_room; } // for all workers together

signals:
    void looked();

private:
    void look();
    void record(MemorySample sample, const ProcessTable& table);
    void guardDisk();
    void pause(const QString& reason); // none continues
    QList<Worker> workersIn(const ProcessTable& table, const QList<pid_t>& tree);
    qint64 expectedPeak() const;
    void keepStopped(const QList<pid_t>& wanted, const ProcessTable& table);

    Folders m_folders;
    qint64 m_typicalPeak;
    qint64 m_leastPeak = 0;
    Journal& m_journal;
    MemoryWatch m_memory;
    RecentPeak m_peak;
    qint64 m_room = 0;
    QHash<pid_t, qint64> m_cpuTimes;
    QList<pid_t> m_stopped;
    bool m_compiling = false;
    bool m_guardsDisk = true;
    QElapsedTimer m_clock;
    QDeadlineTimer m_nextRecord;
    QDeadlineTimer m_nextWarning;
    QTimer m_timer;
};

} // namespace wheelwright
