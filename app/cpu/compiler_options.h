#pragma once

#include "cpu/architecture.h"

// Converts between cpuinfo's flags and a compiler's options, such as -msse4.2.
namespace wheelwright {

struct CompilerKnowledge {
    QString family;
    QString version;
    QString binutils;  // empty where the compiler brings its own assembler
    QStringList taken; // those of optionsToTry() that it accepted, if they were tried
};

bool knowsSet(const CompilerKnowledge& compiler, const Architecture& arch, const InstructionSet& set);

// Options that use all of these flags that the compiler knows, and nothing else. They start from a level
// and never from a model, whose family may have more than this one CPU.
QStringList optionsFor(const Architecture& arch, const QStringList& flags, const CompilerKnowledge& compiler);

// Each part that optionsFor() might use, as an option that stands by itself.
QStringList optionsToTry(const Architecture& arch, const QStringList& flags);

struct OptionEffect {
    QStringList flags;
    bool isComplete = true; // false if the options name a CPU that the recipes do not know
};

OptionEffect effectOf(const Architecture& arch, const QStringList& options, const QStringList& nativeFlags);

} // namespace wheelwright
