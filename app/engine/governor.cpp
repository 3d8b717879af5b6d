#include "engine/governor.h"

#include "base/files.h"
#include "engine/build_log.h"

#include <csignal>
#include <unistd.h>

namespace wheelwright {
namespace {

using namespace std::chrono_literals;

constexpr auto calmInterval = 2s;
constexpr auto pressedInterval = 150ms;
constexpr qint64 diskReserve = 512 * mebibyte;

// A browser is many processes of one name.
QList<OtherProgram> largestOtherPrograms(const ProcessTable& table) {
    const QList<pid_t> ours = table.descendantsOf(getpid()) << getpid();
    QMap<QString, qint64> sizes;
    for (const ProcessInfo& process : table.all()) {
        if (!ours.contains(process.pid))
            sizes[process.name] += process.size;
    }
    QList<OtherProgram> programs;
    for (const auto& [name, size] : sizes.asKeyValueRange()) {
        if (size >= 300 * mebibyte)
            programs << OtherProgram{name, size};
    }
    std::ranges::sort(programs, std::greater(), &OtherProgram::size);
    return programs.mid(0, 3);
}

} // namespace

Governor::Governor(Folders folders, qint64 expectedPeak, Control& control, Journal& journal)
    : m_folders(std::move(folders)), m_typicalPeak(expectedPeak), m_journal(journal) {
    connect(&m_timer, &QTimer::timeout, this, &Governor::look);
    // A stopped server could not answer the request to cancel.
    connect(&control, &Control::stopRequested, this, [this] { setCompiling(false); });
    connect(&control, &Control::pauseRequested, this, [this](bool paused) {
        if (!m_compiling)
            return;
        if (!paused && m_journal.state().pausedFor == "disk")
            m_guardsDisk = false; // the user knows better
        pause(paused ? "user" : "");
        look();
    });
    m_clock.start();
    m_timer.start(0);
}

void Governor::setCompiling(bool compiling) {
    m_compiling = compiling;
    if (!compiling) {
        pause({});
        keepStopped({}, ProcessTable());
    }
    m_timer.start(0);
}

void Governor::expectMore() {
    m_leastPeak = recentPeak() * 3 / 2;
}

qint64 Governor::expectedPeak() const {
    // A guess must not take all the room, or no two files would ever compile together.
    const qint64 guess = std::min(std::max(m_typicalPeak, m_leastPeak), m_room * 3 / 4);
    return std::max(guess, recentPeak() * 21 / 20);
}

void Governor::look() {
    const MemorySample sample = m_memory.sample();
    const qint64 available = sample.memory.available;
    const ProcessTable table;
    bool pressed = false;
    if (m_compiling) {
        guardDisk();
        const pid_t server = bazelServerOf(m_folders.bazelOutput());
        const QList<pid_t> tree = table.descendantsOf(getpid()).contains(server)
                                      ? table.descendantsOf(server) << server
                                      : QList<pid_t>();
        const QList<Worker> workers = workersIn(table, tree.mid(0, tree.size() - 1));
        m_room = available;
        for (const Worker& worker : workers) {
            m_room += worker.size;
            m_peak.see(worker.size, now());
        }
        QList<pid_t> held;
        for (const qint64 id : workersToHold(workers, available, expectedPeak()))
            held << static_cast<pid_t>(id);
        const bool paused = !m_journal.state().pausedFor.isEmpty();
        keepStopped(paused ? tree : held, table);
        pressed = !paused && available < expectedPeak() + (workers.size() + 2) * gibibyte / 2;
    }
    if (m_nextRecord.hasExpired())
        record(sample, table);
    m_timer.start(pressed ? pressedInterval : calmInterval);
    emit looked();
}

void Governor::record(MemorySample sample, const ProcessTable& table) {
    m_nextRecord.setRemainingTime(calmInterval - pressedInterval);
    sample.heldBack = m_journal.state().pausedFor.isEmpty() ? static_cast<int>(m_stopped.size()) : 0;
    const bool isShort = !memoryWarning(sample).isEmpty();
    if (isShort || sample.heldBack > 0)
        sample.otherPrograms = largestOtherPrograms(table);
    m_journal.record("memory", toJson(sample));
    if (isShort && m_nextWarning.hasExpired()) {
        m_nextWarning.setRemainingTime(1min);
        printOut(("==> " + memoryWarning(sample) + '\n').toUtf8());
    }
}

void Governor::guardDisk() {
    const qint64 free = Host().freeSpace(m_folders.build);
    const QString reason = m_journal.state().pausedFor;
    if (reason.isEmpty() && m_guardsDisk && free < diskReserve)
        pause("disk");
    else if (reason == "disk" && free > 2 * diskReserve)
        pause({});
}

void Governor::pause(const QString& reason) {
    if (reason == m_journal.state().pausedFor)
        return;
    m_journal.record("paused", {{"reason", reason}});
    if (!reason.isEmpty())
        printOut(("==> " + pauseText(reason) + '\n').toUtf8());
}

// The ends of the tree: gcc only waits for its cc1plus, and a sandbox for its gcc.
QList<Worker> Governor::workersIn(const ProcessTable& table, const QList<pid_t>& tree) {
    QList<Worker> workers;
    const auto earlier = std::exchange(m_cpuTimes, {});
    for (const pid_t pid : tree) {
        if (!table.descendantsOf(pid).isEmpty())
            continue;
        const ProcessInfo process = table.all().value(pid);
        m_cpuTimes[pid] = process.cpuTime;
        workers << Worker{pid, process.size, !process.isAsleep || earlier.value(pid) != process.cpuTime};
    }
    return workers;
}

void Governor::keepStopped(const QList<pid_t>& wanted, const ProcessTable& table) {
    const QList<pid_t> ours = table.descendantsOf(getpid()); // one that was killed has left its number free
    for (const pid_t pid : std::as_const(m_stopped)) {
        if (!wanted.contains(pid) && ours.contains(pid))
            kill(pid, SIGCONT);
    }
    for (const pid_t pid : wanted) {
        if (!m_stopped.contains(pid))
            kill(pid, SIGSTOP);
    }
    m_stopped = wanted;
}

} // namespace wheelwright
