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
    QStringList programs;  // in the wizard's tools folder, which its text files name
};

struct WheelScan {
    Artifact wheel;
    CpuDescription target;
    AuditKnowledge knowledge;
    QList<LibraryScan> libraries;
    WheelNeeds needs;

    GpuCode gpuCode() const; // of all the libraries together
};

// Returns a scan whose libraries have not been read, which is enough for a trial run.
WheelScan outlineOfScan(const QString& path, const CpuDescription& target);

// Reads a wheel or a library's archive, and runs none of it. It blocks, and throws Cancelled, or an Error for
// a file that is damaged.
WheelScan scanWheel(const QString& path, const CpuDescription& target, WorkProgress& progress);

} // namespace wheelwright
