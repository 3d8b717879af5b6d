#pragma once

#include "machine/machine.h"

namespace wheelwright {

// A machine that a wheel has to run on. What is not known of it is empty.
struct CpuDescription {
    QString arch;        // x86_64, aarch64 or ppc64le
    QStringList flags;   // by their names in /proc/cpuinfo
    QString glibc;       // such as 2.17
    QStringList pythons; // such as 3.11
    QString libstdcxx;   // its newest GLIBCXX version, such as 3.4.19
    QStringList gpus;    // NVIDIA's, by compute capability or else by name
    QString driver;      // NVIDIA's

    bool operator==(const CpuDescription&) const = default;
};

// Takes /proc/cpuinfo, lscpu, `detect --json` or a bare list of flags, with or without the lines that
// tell the machine's glibc and libstdc++, and nvidia-smi's. Of several processors it gives what they share.
// Throws an Error for text with no flags, or with those of an unknown architecture.
CpuDescription readCpuDescription(const QString& text);

// What the machines in these files have in common. An Error names the file.
CpuDescription loadCpuDescriptions(const QStringList& paths);

// The same for a plan's target, which may also be described by nvidia-smi's output alone. It then has no
// `arch`.
CpuDescription readTargetDescription(const QString& text);
CpuDescription loadTargetDescriptions(const QStringList& paths);

// Throws an Error for two architectures. A description with no architecture adds only its GPUs. A wheel for
// both needs the GPUs of either.
CpuDescription commonCpu(const CpuDescription& one, const CpuDescription& other);

CpuDescription cpuDescriptionOf(const Machine& machine);

} // namespace wheelwright
