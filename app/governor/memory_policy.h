#pragma once

#include <QList>

// The governor's decisions, as pure logic. Sizes are in bytes and times in milliseconds.
namespace wheelwright {

// A compiler, linker or generator that Bazel is running.
struct Worker {
    qint64 id = 0;
    qint64 size = 0;
    bool wantsToRun = true; // false while it waits for something, perhaps for another worker
};

// The largest worker always runs, and keeps enough memory reserved to grow to `expectedPeak`. Others run
// as long as they leave it that. When it ends, the next largest has the same room, so all get through.
QList<qint64> workersToHold(QList<Worker> workers, qint64 available, qint64 expectedPeak);

// The largest worker of the last few minutes: heavy files come in clusters.
class RecentPeak {
public:
    void see(qint64 size, qint64 now);
    qint64 at(qint64 now) const;

    static constexpr qint64 window = qint64{3} * 60 * 1000;

private:
    QList<std::pair<qint64, qint64>> m_seen; // time and size, the sizes falling
};

// How many jobs each run of Bazel gets.
class JobLadder {
public:
    explicit JobLadder(int planned) : m_planned(planned), m_jobs(planned) {}

    int jobs() const { return m_jobs; }

    int retries() const { return m_retries; }

    bool failedAlone() const { return m_killsAlone > 1; }

    // After a kill. False when there is no point in another try.
    bool stepDown(qint64 now);
    // True when the largest files are done, and Bazel should start again with more jobs.
    bool stepUp(qint64 now, qint64 recentPeak, qint64 room);

private:
    int m_planned;
    int m_jobs;
    int m_retries = 0;
    int m_killsAlone = 0;
    qint64 m_changedAt = 0;
};

} // namespace wheelwright
