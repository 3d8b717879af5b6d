#pragma once

#include <QStringList>

// What recipes/cpus knows. A "flag" is an instruction set by its name in /proc/cpuinfo.
namespace wheelwright {

// The first tool versions that accept a name. It is empty if every version that can build TensorFlow does.
struct KnownSince {
    QString gcc;
    QString clang;
    QString binutils;
};

struct InstructionSet {
    QString flag;
    QString name;
    QString option;    // empty where the compiler has no switch for it alone
    QStringList needs; // all that it builds on, however indirectly
    KnownSince since;
};

struct NamedCpu {
    QString id; // as compilers spell it
    QString name;
    QStringList flags;
    KnownSince since;
};

struct Architecture {
    QString id;
    QString levelOption;
    QString setOption;
    QStringList markers; // flags that tell the architecture and choose no instructions
    QList<InstructionSet> sets;
    QList<NamedCpu> levels; // lowest first; every CPU has the first
    QList<NamedCpu> cpus;

    // By its flag, name or option, in any letter case.
    const InstructionSet* set(const QString& spelling) const;
    const NamedCpu* cpu(const QString& spelling) const; // or level

    QStringList withNeeds(const QStringList& flags) const;
    // The sets among the flags whose needs are met too, since a compiler would turn those on.
    QStringList usable(const QStringList& flags) const;
    QStringList names(const QStringList& flags) const;
};

const QList<Architecture>& architectures();
const Architecture* architecture(const QString& id);

// The one that knows most of these flags, or null.
const Architecture* architectureOf(const QStringList& flags);

QStringList flagsBeyond(QStringList flags, const QStringList& others);

} // namespace wheelwright
