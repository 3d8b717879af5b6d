#pragma once

#include "artifact/wheel.h"
#include "audit/evidence.h"
#include "cpu/built_for.h"
#include "cpu/cpu_description.h"

namespace wheelwright {

struct Audit;
class JsonFields;

// The part of an audit that is shown to the user, stored with a build and printed by `audit --json`.
struct AuditReport {
    // A function with instructions that the target lacks. `sets` are named as in /proc/cpuinfo.
    struct Function {
        QString name;
        QString address;
        QStringList sets;
        qint64 instructions = 0;
    };

    // See UseGroup.
    struct Group {
        QString family;
        QString familyName;
        bool presumed = false;
        QStringList sets;
        qint64 instructions = 0;
        int functionCount = 0;
        QList<Function> functions; // only the first of a long list
    };

    // Compute capabilities, such as "8.6".
    struct GpuCapabilities {
        QStringList sass;
        QStringList ptx;
    };

    struct Library {
        QString path;
        QString arch;
        qint64 functionCount = 0;
        GpuCapabilities gpuCode;
        QList<Group> groups;
    };

    // See WheelNeeds.
    struct Needs {
        QString glibc;
        QString glibcxx;
        QString cxxabi;
        QString cuda;
        QString cudnn;
        QStringList folders;
        QStringList libraries;
    };

    Verdict verdict = Verdict::Suspect;
    QList<Evidence> evidence; // the most severe first
    Artifact wheel;           // without its checksum and size
    CpuDescription target;
    QString ranWithGlibc;
    QString ranWithLibstdcxx;
    Needs needs;
    GpuCapabilities gpuCode;
    QList<Library> libraries;

    // Only the audit of a build has these.
    std::optional<BuiltFor> builtFor;
    QString containerPython; // a script that starts the environment's Python in the build's container

    // Whether the wheel's code was run and gave a result, right or wrong.
    bool wasRun() const;
};

AuditReport reportOf(const Audit& audit);

// An audit's target leaves out the Pythons, which preflight has compared already.
void listFields(JsonFields& fields, CpuDescription& target);
void listFields(JsonFields& fields, AuditReport& report);
QJsonObject toJson(const AuditReport& report);
QJsonObject toJson(const Audit& audit);
AuditReport auditReportFromJson(const QJsonObject& json);

} // namespace wheelwright
