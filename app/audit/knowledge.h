#pragma once

#include <QRegularExpression>
#include <QStringList>

// The contents of recipes/audit.
namespace wheelwright {

// One bit for each of AuditKnowledge::sets.
using SetMask = quint64;

struct AuditedSet {
    QString flag;
    QRegularExpression decoded; // the decoder's groups of instructions that need it
    QString qemu;
    bool sparse = false; // a compiler that may use it does so in few functions
};

// Code that checks the CPU's features before it uses them.
struct DispatchFamily {
    QString id;
    QString name;
    QList<QRegularExpression> functions;
    QByteArray marker; // tells that a library without symbols holds the family
    SetMask sets = ~SetMask{0};
};

struct AuditKnowledge {
    QList<AuditedSet> sets;
    QList<DispatchFamily> families;

    // Those built in, and the families in `userFolder`. Throws an Error that names file and line.
    static AuditKnowledge load(const QString& userFolder);

    SetMask maskOf(const QStringList& flags) const;
    QStringList flagsOf(SetMask mask) const;
    SetMask sparseSets() const;
};

// "SSE4.1, AVX" for sse4_1 and avx.
QString setNames(const QStringList& flags);

} // namespace wheelwright
