#include "cpu/compiler_options.h"

#include "base/version.h"

#include <algorithm>

namespace wheelwright {
namespace {

// ARM's sets are suffixes of the level: -march=armv8-a+crc.
bool joinsSets(const Architecture& arch) {
    return arch.setOption == "+";
}

QString levelOption(const Architecture& arch, const NamedCpu& level) {
    return arch.levelOption + level.id;
}

QString loneOption(const Architecture& arch, const InstructionSet& set) {
    return (joinsSets(arch) ? levelOption(arch, arch.levels.first()) : QString()) + arch.setOption +
           set.option;
}

bool knows(const CompilerKnowledge& compiler, const KnownSince& since, const QString& option) {
    const auto isBefore = [](const QString& version, const QString& first) {
        return !version.isEmpty() && !first.isEmpty() && compareToBound(version, first) < 0;
    };
    return !isBefore(compiler.version, compiler.family == "clang" ? since.clang : since.gcc) &&
           !isBefore(compiler.binutils, since.binutils) &&
           (compiler.taken.isEmpty() || compiler.taken.contains(option));
}

void switchSet(QStringList& flags, const Architecture& arch, const QString& option, bool on) {
    const auto set = std::ranges::find(arch.sets, option, &InstructionSet::option);
    if (option.isEmpty() || set == arch.sets.end())
        return;
    flags = on ? arch.withNeeds(flags << set->flag) : arch.usable(flagsBeyond(flags, {set->flag}));
}

} // namespace

bool knowsSet(const CompilerKnowledge& compiler, const Architecture& arch, const InstructionSet& set) {
    return !set.option.isEmpty() && knows(compiler, set.since, loneOption(arch, set));
}

QStringList optionsFor(const Architecture& arch, const QStringList& flags,
                       const CompilerKnowledge& compiler) {
    const QStringList usable = arch.usable(flags);
    const NamedCpu* base = &arch.levels.first();
    for (const NamedCpu& level : arch.levels) {
        if (flagsBeyond(level.flags, usable).isEmpty() &&
            knows(compiler, level.since, levelOption(arch, level)))
            base = &level;
    }
    QStringList options{levelOption(arch, *base)};
    for (const InstructionSet& set : arch.sets) {
        if (usable.contains(set.flag) && !base->flags.contains(set.flag) && knowsSet(compiler, arch, set))
            options << arch.setOption + set.option;
    }
    if (joinsSets(arch))
        return {options.join(QString())};
    // TensorFlow Lite turns SSE4.2 on unless it finds this very option, and SSE4.2 brings POPCNT with it.
    if (arch.id == "x86_64" && !usable.contains("sse4_2"))
        options << "-mno-sse4.2";
    else if (arch.id == "x86_64" && !usable.contains("popcnt"))
        options << "-mno-popcnt";
    return options;
}

QStringList optionsToTry(const Architecture& arch, const QStringList& flags) {
    QStringList options;
    for (const NamedCpu& level : arch.levels)
        options << levelOption(arch, level);
    for (const InstructionSet& set : arch.sets) {
        if (flags.contains(set.flag) && !set.option.isEmpty())
            options << loneOption(arch, set);
    }
    return options;
}

OptionEffect effectOf(const Architecture& arch, const QStringList& options, const QStringList& nativeFlags) {
    OptionEffect effect;
    // The last CPU counts, and single sets change it wherever they stand.
    QStringList parts;
    for (const QString& option : options) {
        if (option.startsWith("-march=") || (option.startsWith("-mcpu=") && arch.id != "x86_64"))
            parts = option.section('=', 1).split('+');
    }
    if (parts.value(0) == "native")
        effect.flags = nativeFlags;
    else if (const NamedCpu* cpu = arch.cpu(parts.value(0)))
        effect.flags = cpu->flags;
    else
        effect.isComplete = parts.isEmpty();

    for (const QString& suffix : parts.mid(1))
        switchSet(effect.flags, arch, suffix.mid(suffix.startsWith("no") ? 2 : 0), !suffix.startsWith("no"));
    for (const QString& option : options) {
        const bool off = option.startsWith("-mno-");
        const QString name = option.mid(off ? 5 : 2);
        if (option.startsWith("-m") && !joinsSets(arch))
            switchSet(effect.flags, arch, name != "sse4" ? name : off ? "sse4.1" : "sse4.2", !off);
    }
    effect.flags = arch.usable(effect.flags);
    return effect;
}

} // namespace wheelwright
