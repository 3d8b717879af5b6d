#pragma once

#include "audit/wheel_scan.h"

namespace wheelwright {

// The result of running a wheel as the target, as audit_launch.py and audit_trial.py report it.
struct Trial {
    // Or why it was not run: "unasked", "cannot-play", "no-emulator", "no-python", "missing" (a Python
    // module) or "missing-library". Otherwise "computed", "imported", "wrong", "unloadable", "unlinkable",
    // "raised", "died" or "timeout".
    QString outcome = "unasked";
    QString stage; // "python", "numpy", "wheel", or the name of another package that the wheel depends on
    QString detail;
    bool emulated = false;
    QStringList unplayed; // sets of the target that qemu lacks, by qemu's names
    int signal = 0;

    // Of an illegal instruction.
    QString faultFile; // empty for code that was generated
    qint64 faultOffset = 0;
    QByteArray faultBytes;

    // The versions that it ran with, and the one that is installed where it ran.
    QString glibc;
    QString libstdcxx;
    QString systemLibstdcxx;

    bool passed() const { return outcome == "computed" || outcome == "imported"; }
};

// This machine as a target. Its Pythons are left out: the wheel may be for one that is not on PATH.
CpuDescription thisCpu();

bool isTensorFlow(const Artifact& wheel); // This is also true of its Lite runtime and its libraries.

bool isWorthRunning(const WheelScan& scan);

// Returns nothing where neither this CPU nor qemu can act as the target. Without `installed`, the wheel is
// unpacked beside the scripts, and `python` only lends its other packages.
std::optional<QStringList> trialCommand(const WheelScan& scan, const Cpu& here, const QString& python,
                                        const QString& scriptFolder, bool installed);

Trial readTrial(const QStringList& output);

// Runs the wheel's code on this machine. With no `python`, one that suits the wheel is looked for.
// Blocks. Throws an Error for a `python` that does not run, and Cancelled.
Trial tryWheel(const WheelScan& scan, const QString& python, const WorkProgress& progress);

} // namespace wheelwright
