#include "governor/work_watch.h"

#include "record/activity.h"

namespace wheelwright {

QList<Worker> WorkWatch::look(const ProcessTable& table, pid_t server, qint64 now) {
    QList<Worker> workers;
    const auto earlier = std::exchange(m_workers, {});
    for (const pid_t pid : server > 0 ? table.descendantsOf(server) : QList<pid_t>()) {
        const ProcessInfo process = table.all().value(pid);
        // The ends of the tree: gcc only waits for its cc1plus, and a sandbox for its gcc.
        if (!table.descendantsOf(pid).isEmpty())
            continue;
        const Seen before = earlier.value(pid, {now, -1});
        m_workers[pid] = {before.since, process.cpuTime};
        const bool computed = before.cpuTime != process.cpuTime;
        workers << Worker{pid, process.size, !process.isAsleep || computed};
        if (computed)
            m_busyAt = now;
    }
    // A Java that only waits still takes a few hundredths of a core.
    const qint64 serverCpuTime = table.all().value(server).cpuTime;
    if (serverCpuTime - std::exchange(m_serverCpuTime, serverCpuTime) >
        (now - std::exchange(m_lookedAt, now)) / 10)
        m_busyAt = now;
    return workers;
}

QStringList WorkWatch::currentFiles() const {
    QList<pid_t> workers = m_workers.keys();
    std::ranges::sort(workers, std::greater()); // the newest first
    QStringList files;
    for (const pid_t pid : workers.mid(0, 4))
        files << currentFile(argumentsOf(pid));
    files.removeAll({});
    return files;
}

events::WorkObserved WorkWatch::report(qint64 now) const {
    constexpr qint64 slowMs = 10'000;
    constexpr qsizetype mostFiles = 3;
    QList<pid_t> slow = m_workers.keys();
    slow.removeIf([&](pid_t pid) { return now - m_workers[pid].since < slowMs; });
    std::ranges::sort(slow, {}, [this](pid_t pid) { return m_workers[pid].since; });
    QList<SlowFile> files;
    for (const pid_t pid : slow.mid(0, mostFiles)) {
        if (const QString name = currentFile(argumentsOf(pid)); !name.isEmpty())
            files << SlowFile{name, now - m_workers[pid].since};
    }
    return {files, now - m_busyAt};
}

} // namespace wheelwright
