#pragma once

#include "base/version.h"
#include "support/planned.h"

namespace wheelwright {

inline const Gpu pascal{"NVIDIA GeForce GTX 1070", "6.1"};
inline const Gpu ampere{"NVIDIA GeForce RTX 3090", "8.6"};
inline const Gpu blackwell{"NVIDIA GeForce RTX 5090", "12.0"};

// A sound machine with these cards and no toolkit.
inline Machine withGpus(const QList<Gpu>& gpus, const QString& driver = "580.65.06") {
    Machine machine = soundMachine();
    machine.graphics = {driver, "13.0", gpus};
    return machine;
}

// What the plan's container would show: Ubuntu with the image's toolkit, and this machine's hardware.
inline Machine insideImage(Machine machine, const QString& cuda) {
    const Graphics graphics = machine.graphics;
    machine.system = soundMachine().system;
    machine.libraries.clear();
    addCuda(machine, cuda, inRange(cuda, "<9") ? "6.0.21" : inRange(cuda, "<11") ? "7.6.4" : "8.1.0");
    machine.graphics = graphics;
    machine.survey.container = {.engine = "/usr/bin/podman", .imageId = "1"};
    machine.compilers = {
        {"gcc", inRange(cuda, "<10") ? "5.4.0" : "7.5.0", "/usr/bin/gcc", "/usr/bin/g++", "-march=native"}};
    return machine;
}

} // namespace wheelwright
