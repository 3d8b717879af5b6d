#include "base/version.h"
#include "cpu/compiler_options.h"
#include "resolve/answers.h"
#include "resolve/remote.h"
#include "resolve/set_limits.h"
#include "resolve/target.h"

#include <algorithm>

namespace wheelwright {
namespace {

bool namesCpu(const Plan::Target& target) {
    return target != Plan::Target{.glibc = target.glibc,
                                  .python = target.python,
                                  .libstdcxx = target.libstdcxx,
                                  .gpus = target.gpus,
                                  .driver = target.driver};
}

// The option that undoes the -msse3 or -msse4.2 which TensorFlow's rules add, where the CPU lacks that.
QString sseLimit(const Architecture& arch, const QStringList& flags) {
    const InstructionSet* highest = arch.set("sse4_2");
    if (!highest || flags.isEmpty())
        return {};
    const QStringList lacking = flagsBeyond(highest->needs + QStringList{highest->flag}, arch.usable(flags));
    for (const InstructionSet& set : arch.sets) {
        if (lacking.contains(set.flag))
            return "-mno-" + set.option;
    }
    return {};
}

// The broken sets that this compiler could use. It would refuse the option that turns any other off.
QStringList setsToWithhold(const Architecture& arch, const Setup& setup) {
    QStringList flags = brokenSets(arch, setup.facts);
    flags.removeIf([&](const QString& flag) {
        return !knowsSet({setup.compiler.family, setup.compiler.version}, arch, *arch.set(flag));
    });
    return flags;
}

QStringList optionsAgainst(const Architecture& arch, const QStringList& flags) {
    QStringList options;
    for (const QString& flag : flags)
        options << "-mno-" + arch.set(flag)->option;
    return options;
}

// What the plan's flags ask for, before any set is withheld.
OptionEffect effectOfPlan(const Architecture& arch, const Setup& setup) {
    static const QRegularExpression compilerOption(R"(--(?:copt|cxxopt|conlyopt)[= ](\S+))");
    QStringList options = wordsOf(setup.fact("CC_OPT_FLAGS"));
    for (const auto& match : compilerOption.globalMatch(setup.fact("build.flags")))
        options << match.captured(1);
    if (setup.fact("build.flags").contains("native_arch_linux"))
        options << "-march=native";
    return effectOf(arch, options, wordsOf(setup.fact("cpu.flags")));
}

QStringList setsInUse(const Architecture& arch, const Setup& setup) {
    return arch.usable(flagsBeyond(effectOfPlan(arch, setup).flags, setsToWithhold(arch, setup)));
}

// If the CPU's flags are not known, no set counts as lacking.
QStringList setsLacking(const Architecture& arch, const QStringList& used, const QString& cpuFlags) {
    return cpuFlags.isEmpty() ? QStringList() : flagsBeyond(used, arch.usable(wordsOf(cpuFlags)));
}

// The target's sets that the preset does without, so that the wheel runs on this machine too.
QStringList setsToSpare(const Architecture& arch, const Setup& setup, const QStringList& offered) {
    const QStringList lacking = setsLacking(arch, arch.usable(offered), setup.fact("cpu.flags"));
    const bool isAskedFor = std::ranges::any_of(setup.plan.target.enable, [&](const QString& spelling) {
        return arch.set(spelling) && lacking.contains(arch.set(spelling)->flag);
    });
    return !isAskedFor && flagsBeyond(lacking, dispensableSets(arch, setup.facts)).isEmpty() ? lacking
                                                                                             : QStringList();
}

// configure gives the tools -march=native from 1.5, and from 2.4.1 the wheel's own flags.
QStringList optionsForTools(const Architecture& arch, const Setup& setup) {
    const QStringList here = wordsOf(setup.fact("cpu.flags"));
    if (inRange(setup.plan.tensorflow, "<2.4.1")) {
        if (inRange(setup.plan.tensorflow, "<1.5") || arch.levelOption != "-march=")
            return {};
        QStringList broken = setsToWithhold(arch, setup);
        broken.removeIf([&](const QString& flag) { return !here.contains(flag); });
        return (namesServer(setup.plan.remote) ? wordsOf(setup.fact("cpu.options")) : QStringList()) +
               optionsAgainst(arch, broken);
    }
    const QStringList lacking = setsLacking(arch, setsInUse(arch, setup), setup.fact("cpu.flags"));
    if (!lacking.isEmpty() && arch.id != "x86_64")
        return wordsOf(setup.fact("cpu.options"));
    return optionsAgainst(arch, lacking) + setup.fact("sets.limit").split(',', Qt::SkipEmptyParts);
}

} // namespace

void addTargetFacts(Setup& setup, const Machine& machine) {
    const Plan& plan = setup.plan;
    const CpuDescription cpu = targetCpu(setup, machine);
    const bool isValid = problemWithTarget(plan.target, machine).isEmpty();
    const bool isGiven = isValid && namesCpu(plan.target);
    setup.facts.insert({{"build.shared", namesServer(plan.remote) ? "1" : "0"},
                        {"target.given", isGiven ? "1" : "0"},
                        {"target.flags", cpu.flags.join(' ')}});
    const Architecture* arch = architecture(machine.cpu.arch);
    if (!arch)
        return;
    const bool usesSystemAssembler = setup.fact("compiler.family") == "gcc" && !setup.compiler.fetched;
    const CompilerKnowledge knowledge{setup.fact("compiler.family"), setup.fact("compiler.version"),
                                      usesSystemAssembler ? machine.system.binutils : QString(),
                                      machine.survey.knownFlags};
    const QStringList withheld = setsToWithhold(*arch, setup);
    QStringList offered = flagsBeyond(cpu.flags, withheld);
    offered = flagsBeyond(offered, setsToSpare(*arch, setup, offered));
    setup.facts.insert("target.sse_limit", sseLimit(*arch, offered));
    setup.facts.insert(
        "cpu.options",
        optionsFor(*arch, flagsBeyond(wordsOf(setup.fact("cpu.flags")), withheld), knowledge).join(' '));
    if (isGiven || namesServer(plan.remote))
        setup.facts.insert("target.options", optionsFor(*arch, offered, knowledge).join(' '));
}

void addInstructionFacts(Setup& setup, const Machine& machine) {
    const Architecture* arch = architecture(machine.cpu.arch);
    if (!arch)
        return;
    const auto named = [arch](const QStringList& flags) { return arch->names(flags).join(", "); };
    const OptionEffect asked = effectOfPlan(*arch, setup);
    const QStringList used = setsInUse(*arch, setup);
    const QStringList target = wordsOf(setup.fact("target.flags"));
    setup.facts.insert("cpu.exceeded", named(setsLacking(*arch, used, setup.fact("cpu.flags"))));
    setup.facts.insert("target.exceeded", named(setsLacking(*arch, used, setup.fact("target.flags"))));

    // A CPU that the recipes do not know may have any set.
    QStringList possible = asked.flags;
    for (const InstructionSet& set : asked.isComplete ? QList<InstructionSet>() : arch->sets)
        possible << set.flag;
    const QStringList broken = setsToWithhold(*arch, setup);
    const auto brokenAmong = [&](const QStringList& flags) {
        return flagsBeyond(broken, flagsBeyond(broken, flags));
    };
    setup.facts.insert("sets.used", arch->usable(flagsBeyond(possible, broken)).join(' '));
    setup.facts.insert("sets.withheld", named(brokenAmong(asked.flags + target)));
    setup.facts.insert("sets.limit", optionsAgainst(*arch, brokenAmong(possible)).join(','));

    const QStringList offered = flagsBeyond(target, broken);
    const QStringList spared = flagsBeyond(setsToSpare(*arch, setup, offered), used);
    QStringList unused = flagsBeyond(arch->usable(offered), used + spared);
    unused.removeIf([arch](const QString& flag) { return arch->set(flag)->option.isEmpty(); });
    setup.facts.insert("sets.spared", asked.isComplete ? named(spared) : QString());
    setup.facts.insert("target.unused", asked.isComplete ? named(unused) : QString());
}

QString withNativeSpelledOut(const QString& flags, const Setup& setup) {
    static const QRegularExpression native(R"((?<!\S)-m(arch|cpu)=native(?!\S))");
    const QString spelledOut = setup.fact("cpu.options");
    if (!namesServer(setup.plan.remote) || spelledOut.isEmpty() || !flags.contains(native))
        return flags;
    // In front, so that single sets which the user has switched still win.
    return (spelledOut + ' ' + QString(flags).remove(native)).simplified();
}

QStringList targetFlags(const Setup& setup) {
    const Architecture* arch = architecture(setup.fact("arch"));
    QStringList flags;
    for (const QString& option : arch ? optionsForTools(*arch, setup) : QStringList())
        flags << "--host_copt=" + option;
    return flags;
}

} // namespace wheelwright
