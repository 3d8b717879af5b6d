#include "machine/detection.h"

#include "base/locations.h"
#include "machine/probes.h"

#include <QCoreApplication>

#include <mutex>

namespace wheelwright {
namespace {

template <typename Part, typename Ask> Probe probe(const QString& id, Part Machine::*part, Ask ask) {
    return {id, [=](const LocalHost& shared) -> MachineUpdate {
                const LocalHost host = shared.forProbe();
                const Part answer = ask(host);
                return [=, timedOut = host.timedOut()](Machine& machine) {
                    machine.*part = answer;
                    machine.timedOut[id] = timedOut;
                };
            }};
}

// The global pool has only one thread for each core, which is too few for probes that mostly wait.
QThreadPool* probePool() {
    static QThreadPool pool;
    static std::once_flag prepared;
    std::call_once(prepared, [] {
        pool.setMaxThreadCount(2 * static_cast<int>(probes().size()));
        // The probes' own static tables are destroyed before this pool would wait for them.
        qAddPostRoutine([] { pool.waitForDone(); });
    });
    return &pool;
}

} // namespace

const QList<Probe>& probes() {
    static const QList<Probe> all{
        probe("system", &Machine::system, probeSystem),
        probe("cpu", &Machine::cpu, probeCpu),
        probe("memory", &Machine::memory, probeMemory),
        probe("disk", &Machine::disk,
              [](const Host& host) {
                  return Disk{buildsFolder(), host.freeSpace(buildsFolder())};
              }),
        probe("graphics", &Machine::graphics, probeGraphics),
        probe("libraries", &Machine::libraries, [](const Host& host) { return probeLibraries(host); }),
        probe("compilers", &Machine::compilers, probeCompilers),
        probe("pythons", &Machine::pythons, probePythons),
        probe("bazels", &Machine::bazels, probeBazels),
    };
    return all;
}

QList<QFuture<MachineUpdate>> startProbes(const LocalHost& host) {
    QList<QFuture<MachineUpdate>> answers;
    for (const Probe& one : probes())
        answers << QtConcurrent::run(probePool(), one.ask, host);
    return answers;
}

Machine detectMachine(const LocalHost& host) {
    Machine machine;
    for (const auto& answer : startProbes(host))
        answer.result()(machine);
    return machine;
}

} // namespace wheelwright
