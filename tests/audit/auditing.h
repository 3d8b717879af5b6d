#pragma once

#include "audit/verdict.h"
#include "audit/wheel_maker.h"
#include "cpu/architecture.h"

namespace wheelwright {

inline const QString systemPython = "/usr/bin/python3";
inline const QByteArray idleStart = "void start(void) {}\n";
inline const QByteArray sse41Start = R"(void start(void) { asm("pmovsxdq %xmm0, %xmm1"); })";

inline CpuDescription named(const QString& cpu) {
    return {"x86_64", architecture("x86_64")->cpu(cpu)->flags};
}

inline WheelScan scanned(const QString& wheel, const CpuDescription& target = named("nocona")) {
    WorkProgress progress;
    return scanWheel(wheel, target, progress);
}

inline Audit tried(const QString& wheel, const CpuDescription& target = named("nocona")) {
    const WheelScan scan = scanned(wheel, target);
    return judge(scan, tryWheel(scan, systemPython, WorkProgress()));
}

// "suspect: beyond-target not-run"
inline QString summary(const Audit& audit) {
    QString text = verdictId(audit.verdict) + ':';
    for (const Evidence& item : audit.evidence) {
        // The first follows every run that passes, and the second depends on this machine's GPU.
        if (item.id != "ran-with" && item.id != "no-gpu-code")
            text += ' ' + item.id;
    }
    return text;
}

inline QByteArray function(const QByteArray& name, const QByteArray& assembly,
                           const QByteArray& linkage = {}) {
    return linkage + " __attribute__((used)) void " + name + "(void) { __asm__(\"" + assembly + "\"); }\n";
}

} // namespace wheelwright
