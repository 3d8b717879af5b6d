#include "base/version.h"
#include "cpu/compiler_options.h"
#include "resolve/answers.h"
#include "resolve/remote.h"
#include "resolve/target.h"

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

OptionEffect effectOfPlan(const Architecture& arch, const Setup& setup) {
    static const QRegularExpression compilerOption(R"(--(?:copt|cxxopt|conlyopt)[= ](\S+))");
    QStringList options = wordsOf(setup.fact("CC_OPT_FLAGS"));
    for (const auto& match : compilerOption.globalMatch(setup.fact("build.flags")))
        options << match.captured(1);
    return effectOf(arch, options, wordsOf(setup.fact("cpu.flags")));
}

// Nothing is lacking from a CPU of which nothing is known.
QStringList setsLacking(const Architecture& arch, const QStringList& used, const QString& cpuFlags) {
    return cpuFlags.isEmpty() ? QStringList() : flagsBeyond(used, arch.usable(wordsOf(cpuFlags)));
}

// configure gives the tools -march=native from 1.5, and from 2.4.1 the wheel's own flags.
QStringList optionsForTools(const Architecture& arch, const Setup& setup) {
    if (inRange(setup.plan.tensorflow, "<2.4.1")) {
        const bool isNative = inRange(setup.plan.tensorflow, ">=1.5") && arch.levelOption == "-march=";
        return isNative && namesServer(setup.plan.remote) ? wordsOf(setup.fact("cpu.options"))
                                                          : QStringList();
    }
    const QStringList lacking = setsLacking(arch, effectOfPlan(arch, setup).flags, setup.fact("cpu.flags"));
    if (!lacking.isEmpty() && arch.id != "x86_64")
        return wordsOf(setup.fact("cpu.options"));
    QStringList options;
    for (const QString& flag : lacking)
        options << "-mno-" + arch.set(flag)->option;
    return options;
}

} // namespace

void addTargetFacts(Setup& setup, const Machine& machine) {
    const Plan& plan = setup.plan;
    const CpuDescription cpu = targetCpu(setup, machine);
    const bool isSound = problemWithTarget(plan.target, machine).isEmpty();
    const bool isGiven = isSound && namesCpu(plan.target);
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
    setup.facts["target.sse_limit"] = sseLimit(*arch, cpu.flags);
    setup.facts["cpu.options"] = optionsFor(*arch, wordsOf(setup.fact("cpu.flags")), knowledge).join(' ');
    if (isGiven || namesServer(plan.remote))
        setup.facts["target.options"] = optionsFor(*arch, cpu.flags, knowledge).join(' ');
}

void addInstructionFacts(Setup& setup, const Machine& machine) {
    const Architecture* arch = architecture(machine.cpu.arch);
    if (!arch)
        return;
    const auto named = [arch](const QStringList& flags) { return arch->names(flags).join(", "); };
    const OptionEffect used = effectOfPlan(*arch, setup);
    const QString offered = setup.fact("target.flags");
    setup.facts["cpu.exceeded"] = named(setsLacking(*arch, used.flags, setup.fact("cpu.flags")));
    setup.facts["target.exceeded"] = named(setsLacking(*arch, used.flags, offered));
    QStringList unused = flagsBeyond(arch->usable(wordsOf(offered)), used.flags);
    unused.removeIf([arch](const QString& flag) { return arch->set(flag)->option.isEmpty(); });
    setup.facts["target.unused"] = used.isComplete ? named(unused) : QString();
}

QString fitToShare(const QString& flags, const Setup& setup) {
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
