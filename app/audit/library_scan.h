#pragma once

#include "audit/gpu_code.h"
#include "audit/progress.h"
#include "audit/x86_decoder.h"

namespace wheelwright {

// A function with instructions that the target lacks.
struct FunctionUse {
    QByteArray symbol; // empty in a stripped library
    quint64 address = 0;
    qint64 fileOffset = 0;
    qint64 size = 0;
    SetUse use;

    QString name() const;
};

// The functions of one library that have the same explanation.
struct UseGroup {
    QString family; // that chooses them at run time; empty for those that nothing explains
    QString familyName;
    bool presumed = false; // they have no names, but the library holds the family
    SetMask sets = 0;
    QList<FunctionUse> functions; // those with the most such instructions first
};

struct LibraryScan {
    QString path;
    QString arch; // empty for one that is damaged
    LinkNeeds needs;
    qint64 functions = 0;
    QList<UseGroup> groups;
    GpuCode gpuCode;
};

// Returns nothing for a file that no CPU loads. Only x86-64 is decoded, on every core.
std::optional<LibraryScan> scanLibrary(const QString& path, std::span<char> content,
                                       const X86Decoder& decoder, const AuditKnowledge& knowledge,
                                       const WorkProgress& progress);

} // namespace wheelwright
