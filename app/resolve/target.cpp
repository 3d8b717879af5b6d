#include "resolve/target.h"

#include "base/error.h"
#include "base/version.h"
#include "cpu/architecture.h"
#include "cpu/system_libraries.h"

namespace wheelwright {
namespace {

CpuDescription namedCpu(const QString& name, const Machine& machine) {
    for (const Architecture& arch : architectures()) {
        if (const NamedCpu* cpu = arch.cpu(name))
            return {arch.id, arch.markers + cpu->flags};
    }
    QStringList known;
    if (const Architecture* arch = architecture(machine.cpu.arch)) {
        for (const NamedCpu& cpu : arch->levels + arch->cpus)
            known << cpu.id;
    }
    throw Error(
        Message::tr("The CPU “%1” is unknown. Give its flags, or one of: %2.").arg(name, known.join(", ")));
}

QStringList switchedSets(const QStringList& spellings, const QString& archId) {
    const Architecture* arch = architecture(archId);
    QStringList flags;
    for (const QString& spelling : spellings) {
        const InstructionSet* set = arch ? arch->set(spelling) : nullptr;
        if (!set || arch->levels.first().flags.contains(set->flag))
            throw Error(Message::tr("“%1” is not an instruction set that can be chosen for %2.")
                            .arg(spelling, archId));
        flags << set->flag;
    }
    return flags;
}

void applySwitches(CpuDescription& cpu, const Plan::Target& target) {
    const QStringList on = switchedSets(target.enable, cpu.arch);
    const QStringList off = switchedSets(target.disable, cpu.arch);
    if (on.isEmpty() && off.isEmpty())
        return;
    const Architecture& arch = *architecture(cpu.arch);
    cpu.flags += arch.withNeeds(on);
    cpu.flags.removeDuplicates();
    for (const InstructionSet& set : arch.sets) {
        if (off.contains(set.flag) || flagsBeyond(set.needs, off) != set.needs)
            cpu.flags.removeAll(set.flag);
    }
}

QStringList minorVersionsIn(const QString& text) {
    static const QRegularExpression separator(R"([\s,]+)");
    static const QRegularExpression version(R"(\A\d{1,3}(\.\d{1,3})+\z)");
    QStringList versions;
    for (const QString& word : text.split(separator, Qt::SkipEmptyParts)) {
        if (!word.contains(version))
            throw Error(Message::tr("“%1” is not a version such as 2.17 or 3.11.").arg(word));
        versions << versionPrefix(word, 2);
    }
    return versions;
}

QString glibcxxVersionIn(const QString& text) {
    static const QRegularExpression version(R"((?i)\A(?:GLIBCXX_)?(3\.4(?:\.\d{1,3})?)\z)");
    const auto match = version.match(text.trimmed());
    if (!match.hasMatch())
        throw Error(Message::tr("“%1” is not a GLIBCXX version such as 3.4.19.").arg(text));
    return match.captured(1);
}

void applyGraphics(CpuDescription& cpu, const Plan::Target& target) {
    static const QRegularExpression gpu(R"((?i)\A((sm_|compute_)?\d{1,2}\.?\d|(?!sm_|compute_).*[a-z].*)\z)");
    static const QRegularExpression driver(R"(\A\d{3}(\.\d{1,3}){0,2}\z)");
    if (!target.gpus.isEmpty()) {
        cpu.gpus.clear();
        cpu.driver.clear();
    }
    for (const QString& one : target.gpus) {
        if (!one.trimmed().contains(gpu))
            throw Error(Message::tr("“%1” is neither a compute capability such as 8.6 nor the name of a GPU.")
                            .arg(one));
        cpu.gpus << one.trimmed();
    }
    if (target.driver.isEmpty())
        return;
    cpu.driver = target.driver.trimmed();
    if (!cpu.driver.contains(driver))
        throw Error(
            Message::tr("“%1” is not the version of an NVIDIA driver, such as 550.54.").arg(target.driver));
}

} // namespace

CpuDescription describeTarget(const Plan::Target& target, const Machine& machine) {
    CpuDescription cpu;
    if (!target.cpu.trimmed().isEmpty())
        cpu = namedCpu(target.cpu, machine);
    if (!target.flags.isEmpty())
        cpu = commonCpu(cpu, readCpuDescription("flags: " + target.flags.join(' ')));
    if (cpu.arch.isEmpty())
        cpu = cpuDescriptionOf(machine);
    if (cpu.arch != machine.cpu.arch && !machine.cpu.arch.isEmpty())
        throw Error(
            Message::tr("The target is %1 and this machine is %2. The wizard does not cross-compile, so "
                        "build on a machine with the target's architecture.")
                .arg(cpu.arch, machine.cpu.arch));
    applySwitches(cpu, target);
    // A named CPU only limits the instructions, while flags describe another machine, whose GPUs are its own.
    if (target.flags.isEmpty()) {
        const CpuDescription here = cpuDescriptionOf(machine);
        std::tie(cpu.gpus, cpu.driver) = std::tie(here.gpus, here.driver);
    }
    applyGraphics(cpu, target);
    if (const QString glibc = minorVersionsIn(target.glibc).value(0, cpu.glibc); glibc != cpu.glibc) {
        cpu.glibc = glibc;
        cpu.libstdcxx.clear(); // It is another system than this one.
    }
    if (!target.libstdcxx.isEmpty())
        cpu.libstdcxx = glibcxxVersionIn(target.libstdcxx);
    if (const QStringList pythons = minorVersionsIn(target.python); !pythons.isEmpty())
        cpu.pythons = pythons;
    return cpu;
}

Message problemWithTarget(const Plan::Target& target, const Machine& machine) {
    try {
        describeTarget(target, machine);
        return {};
    } catch (const Error& error) {
        return error.reason();
    }
}

CpuDescription targetCpu(const Setup& setup, const Machine& machine) {
    try {
        return describeTarget(setup.plan.target, machine);
    } catch (const Error&) { // targetFindings() blocks such a plan
        return cpuDescriptionOf(machine);
    }
}

Plan::Target targetFor(const CpuDescription& cpu) {
    return {.flags = cpu.flags,
            .glibc = cpu.glibc,
            .python = cpu.pythons.join(", "),
            .libstdcxx = cpu.libstdcxx,
            .gpus = cpu.gpus,
            .driver = cpu.driver};
}

void addTargetSystemFacts(Setup& setup, const Machine& machine) {
    const Plan::Target& target = setup.plan.target;
    if (!problemWithTarget(target, machine).isEmpty())
        return;
    const CpuDescription described = describeTarget(target, machine);
    if (!target.glibc.isEmpty())
        setup.facts.insert("target.glibc", described.glibc);
    if (!target.python.isEmpty())
        setup.facts.insert("target.python", described.pythons.join(", "));
    if (!target.libstdcxx.isEmpty())
        setup.facts.insert("target.libstdcxx", described.libstdcxx);
    else if (inRange(described.glibc, '<' + machine.system.glibc))
        setup.facts.insert("target.libstdcxx", usualLibstdcxx(described.glibc));
}

QList<Finding> targetFindings(const Setup& setup, const Machine& machine) {
    const Message problem = problemWithTarget(setup.plan.target, machine);
    if (problem.isEmpty())
        return {};
    return {{Severity::Blocker, "target-cpu", problem,
             Message::tr("Correct the target, or leave it out to build for this machine.")}};
}

} // namespace wheelwright
