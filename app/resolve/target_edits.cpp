#include "resolve/target_edits.h"

#include "cpu/architecture.h"

namespace wheelwright {

Plan::Target withMachine(Plan::Target target, const CpuDescription& added, const Machine& machine) {
    Plan::Target shared = targetFor(added);
    if (!target.flags.isEmpty() || !target.gpus.isEmpty()) {
        const Plan::Target earlier{.flags = target.flags,
                                   .glibc = target.glibc,
                                   .python = target.python,
                                   .libstdcxx = target.libstdcxx,
                                   .gpus = target.gpus,
                                   .driver = target.driver};
        const CpuDescription onlyGpus{.gpus = target.gpus, .driver = target.driver};
        shared =
            targetFor(commonCpu(target.flags.isEmpty() ? onlyGpus : describeTarget(earlier, machine), added));
    }
    describeTarget(shared, machine);
    target.flags = shared.flags;
    target.gpus = shared.gpus;
    target.driver = shared.driver;
    target.glibc = shared.glibc.isEmpty() ? target.glibc : shared.glibc;
    target.libstdcxx = shared.libstdcxx.isEmpty() ? target.libstdcxx : shared.libstdcxx;
    target.python = shared.python.isEmpty() ? target.python : shared.python;
    return target;
}

Plan::Target withSet(Plan::Target target, const QString& flag, bool on, const Machine& machine) {
    const Architecture* arch = architecture(machine.cpu.arch);
    if (!arch || !problemWithTarget(target, machine).isEmpty())
        return target;
    const QStringList before = arch->usable(describeTarget(target, machine).flags);
    const QStringList wanted =
        arch->usable(on ? arch->withNeeds(before + QStringList{flag}) : flagsBeyond(before, {flag}));
    target.enable = target.disable = {};
    const QStringList given = arch->usable(describeTarget(target, machine).flags);
    QStringList added = flagsBeyond(wanted, given);
    const QStringList removed = flagsBeyond(given, wanted);
    for (const InstructionSet& set : arch->sets) {
        if (wanted.contains(set.flag) && !given.contains(set.flag))
            added = flagsBeyond(added, set.needs);
        if (removed.contains(set.flag) && flagsBeyond(set.needs, removed) == set.needs)
            target.disable << set.name;
    }
    target.enable = arch->names(added);
    return target;
}

} // namespace wheelwright
