#pragma once

#include "machine/host.h"

namespace wheelwright {

// Puts one probe's answer into a Machine.
using MachineUpdate = std::function<void(Machine&)>;

struct Probe {
    QString id;
    std::function<MachineUpdate(const LocalHost&)> ask;
};

const QList<Probe>& probes();

// Starts every probe at once; the futures are in the order of probes().
QList<QFuture<MachineUpdate>> startProbes(const LocalHost& host);

Machine detectMachine(const LocalHost& host);

} // namespace wheelwright
