#include "governor/governor.h"

#include "base/files.h"
#include "base/output.h"
#include "record/activity.h"

#include <csignal>
#include <unistd.h>

namespace wheelwright {
namespace {

using namespace std::chrono_literals;

constexpr auto normalInterval = 2s;
constexpr auto lowMemoryInterval = 150ms;
constexpr qint64 diskReserve = 512 * mebibyte;

// A browser is many processes of one name.
QList<OtherProgram> largestOtherPrograms(const ProcessTable& table, const QList<pid_t>& ours) {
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

Governor::Governor(const Setup& setup, Control& control, Journal& journal)
    : m_folders(setup.folders), m_typicalPeak(setup.fact("release.job_memory_mb").toLongLong() * mebibyte),
      m_budget(setup.fact("build.memory_mb").toLongLong() * mebibyte),
      m_hasExecutor(!setup.plan.remote.executor.isEmpty()), m_journal(journal) {
    connect(&m_timer, &QTimer::timeout, this, &Governor::look);
    // A stopped server could not answer the request to cancel.
    connect(&control, &Control::stopRequested, this, [this] { setCompiling(false); });
    connect(&control, &Control::pauseRequested, this, [this](bool paused) {
        if (!m_compiling)
            return;
        if (!paused && m_journal.state().pausedFor == PauseReason::Disk)
            m_guardsDisk = false; // the user has chosen to continue anyway
        pause(paused ? PauseReason::User : PauseReason::None);
        look();
    });
    m_clock.start();
    m_timer.start(0);
}

void Governor::setCompiling(bool compiling) {
    m_compiling = compiling;
    m_work.resetIdleTime(now());
    if (!compiling) {
        pause(PauseReason::None);
        keepStopped({}, ProcessTable());
        m_server = 0;
    }
    m_timer.start(0);
}

void Governor::raiseExpectedPeak() {
    m_minimumPeak = recentPeak() * 3 / 2;
}

qint64 Governor::expectedPeak() const {
    // A guess must not take all the room, or no two files would ever compile together.
    const qint64 guess = std::min(std::max(m_typicalPeak, m_minimumPeak), m_room * 3 / 4);
    return std::max(guess, recentPeak() * 21 / 20);
}

void Governor::look() {
    const MemorySample sample = m_memory.sample();
    const bool isMemoryTight = m_compiling && governWorkers(sample);
    if (m_nextRecord.hasExpired())
        record(sample);
    m_timer.start(isMemoryTight ? lowMemoryInterval : normalInterval);
    emit looked();
}

bool Governor::governWorkers(const MemorySample& sample) {
    guardDisk();
    const ProcessTable table;
    m_server = bazelServerOf(m_folders.bazelOutput(), table);
    if (!table.descendantsOf(getpid()).contains(m_server) && !isInContainer(m_server))
        m_server = 0;
    const QList<Worker> workers = m_work.look(table, m_server, now());
    qint64 used = 0;
    for (const Worker& worker : workers) {
        used += worker.size;
        m_peak.see(worker.size, now());
    }
    m_room = sample.memory.available + used;
    if (m_hasExecutor) // while it compiles, an idle machine is no sign of a stall
        m_work.resetIdleTime(now());
    if (m_journal.state().isPaused()) {
        m_work.resetIdleTime(now());
        keepStopped(m_server > 0 ? table.descendantsOf(m_server) << m_server : QList<pid_t>(), table);
        return false;
    }
    // While the system is thrashing, the memory that the kernel reports as available cannot be used.
    const qint64 available =
        sample.stalledPercent >= thrashingPercent ? 0 : std::min(sample.memory.available, m_budget - used);
    QList<pid_t> held;
    for (const qint64 id : workersToHold(workers, available, expectedPeak()))
        held << static_cast<pid_t>(id);
    keepStopped(held, table);
    return available < expectedPeak() + (workers.size() + 2) * gibibyte / 2;
}

QList<pid_t> Governor::ourProcesses(const ProcessTable& table) const {
    QList<pid_t> ours = table.descendantsOf(getpid());
    if (m_server > 0) // Docker's containers are its daemon's children
        ours << m_server << table.descendantsOf(m_server);
    return ours;
}

void Governor::record(MemorySample sample) {
    m_nextRecord.setRemainingTime(normalInterval - lowMemoryInterval);
    sample.heldBack = m_journal.state().isPaused() ? 0 : static_cast<int>(m_stopped.size());
    const bool isShort = !memoryWarning(sample).isEmpty();
    if (isShort) {
        const ProcessTable table;
        sample.otherPrograms = largestOtherPrograms(table, ourProcesses(table));
    }
    m_journal.record(events::MemoryMeasured{sample});
    if (m_compiling && m_nextWorkRecord.hasExpired()) {
        m_nextWorkRecord.setRemainingTime(3s);
        m_journal.record(m_work.report(now()));
    }
    const QString warning = isShort ? memoryWarning(sample) : stallText(m_journal.state());
    if (!warning.isEmpty() && m_nextWarning.hasExpired()) {
        m_nextWarning.setRemainingTime(1min);
        printOut(("==> " + warning + '\n').toUtf8());
    }
}

void Governor::guardDisk() {
    const qint64 free =
        std::min(LocalHost().freeSpace(m_folders.build), LocalHost().freeSpace(m_folders.actionCache));
    const PauseReason reason = m_journal.state().pausedFor;
    if (reason == PauseReason::None && m_guardsDisk && free < diskReserve)
        pause(PauseReason::Disk);
    else if (reason == PauseReason::Disk && free > 2 * diskReserve)
        pause(PauseReason::None);
}

void Governor::pause(PauseReason reason) {
    if (reason == m_journal.state().pausedFor)
        return;
    m_journal.record(events::PauseChanged{reason});
    if (reason != PauseReason::None)
        printOut(("==> " + pauseText(reason) + '\n').toUtf8());
}

void Governor::keepStopped(const QList<pid_t>& wanted, const ProcessTable& table) {
    const QList<pid_t> ours = ourProcesses(table); // a killed process's id may have been reused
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
