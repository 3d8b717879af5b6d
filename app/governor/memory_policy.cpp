#include "governor/memory_policy.h"

#include "base/files.h"
#include "record/build_state.h"

#include <algorithm>

namespace wheelwright {
namespace {

constexpr qint64 lightSize = 96 * mebibyte;   // holding these back would free nothing
constexpr qint64 growthRoom = 128 * mebibyte; // how much a worker may grow between two samples

} // namespace

QList<qint64> workersToHold(QList<Worker> workers, qint64 available, qint64 expectedPeak) {
    workers.removeIf([](const Worker& worker) { return !worker.wantsToRun || worker.size < lightSize; });
    if (workers.isEmpty())
        return {};
    std::ranges::stable_sort(workers, std::greater(), &Worker::size);
    qint64 spare = available - std::max(expectedPeak - workers.first().size, growthRoom);
    QList<qint64> held;
    for (const Worker& worker : workers.mid(1)) {
        spare -= growthRoom;
        if (spare < 0)
            held << worker.id;
    }
    return held;
}

void RecentPeak::see(qint64 size, qint64 now) {
    m_seen.removeIf([&](const auto& seen) { return seen.second <= size || now - seen.first > window; });
    m_seen.append({now, size});
}

qint64 RecentPeak::at(qint64 now) const {
    const auto recent =
        std::ranges::find_if(m_seen, [&](const auto& seen) { return now - seen.first <= window; });
    return recent == m_seen.end() ? 0 : recent->second;
}

bool JobLadder::stepDown(qint64 now) {
    // One job gets a second chance, since another program may have taken the memory for a moment.
    m_killsAlone = m_jobs == 1 ? m_killsAlone + 1 : 0;
    if (failedAlone() || m_retries == Jobs::retryLimit)
        return false;
    ++m_retries;
    m_jobs = std::max(1, m_jobs / 2);
    m_changedAt = now;
    return true;
}

bool JobLadder::stepUp(qint64 now, qint64 recentPeak, qint64 room) {
    const int fitting =
        static_cast<int>(std::min<qint64>(m_planned, room / std::max(recentPeak + growthRoom, lightSize)));
    // A restart loses the files being compiled, so it must be worth it, and must leave retries for later
    // kills.
    const bool worthIt = fitting > m_jobs && fitting >= std::min(m_planned, 2 * m_jobs);
    if (!worthIt || now - m_changedAt <= RecentPeak::window || m_retries > Jobs::retryLimit / 2)
        return false;
    m_jobs = fitting;
    m_changedAt = now;
    return true;
}

} // namespace wheelwright
