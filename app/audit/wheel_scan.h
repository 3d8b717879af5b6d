#pragma once

#include "artifact/wheel.h"
#include "audit/library_scan.h"
#include "cpu/cpu_description.h"

namespace wheelwright {

// The newest versions that any of the libraries asks for. Empty for what none needs.
struct WheelNeeds {
    QString glibc;
    QString glibcxx;
    QString cxxabi;
    QString cuda;
    QString cudnn;
    QStringList libraries; // that the wheel does not bring
    QStringList notHere;   // those of them that this machine's loader does not know either
    QStringList folders;   // outside the wheel, where its libraries tell the loader to look
};

struct WheelScan {
    Wheel wheel;
    CpuDescription target;
    AuditKnowledge knowledge;
    QList<LibraryScan> libraries;
    WheelNeeds needs;

    GpuCode gpuCode() const; // of all the libraries together
};

// With no libraries yet, which is enough for a trial.
WheelScan outlineOfScan(const QString& path, const CpuDescription& target);

// Reads the wheel, and runs none of it. Blocks. Throws an Error for what is no whole wheel, and Cancelled.
WheelScan scanWheel(const QString& path, const CpuDescription& target, WorkProgress& progress);

} // namespace wheelwright
