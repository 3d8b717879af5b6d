#include "resolve/purpose.h"

#include "base/hash.h"
#include "base/version.h"
#include "cpu/compiler_options.h"
#include "resolve/answers.h"

namespace wheelwright {
namespace {

QStringList cpuOptionsOf(const Setup& setup) {
    static const QRegularExpression option(R"((?:^|[= ])(-m\S+))");
    QStringList options;
    for (const auto& match : option.globalMatch(setup.fact("CC_OPT_FLAGS") + ' ' + setup.fact("build.flags")))
        options << match.captured(1);
    return options;
}

// The set that needs the most other sets shows best how new a CPU is.
const InstructionSet* newestSetOf(const Architecture& arch, const QStringList& flags) {
    const InstructionSet* newest = nullptr;
    for (const InstructionSet& set : arch.sets) {
        if (flags.contains(set.flag) && (!newest || set.needs.size() > newest->needs.size()))
            newest = &set;
    }
    return newest;
}

// The target's name, if nothing has changed what that name stands for.
const NamedCpu* namedTargetOf(const Architecture& arch, const Setup& setup) {
    const Plan::Target& target = setup.plan.target;
    const bool isPlain = target.flags.isEmpty() && target.enable.isEmpty() && target.disable.isEmpty() &&
                         cpuOptionsOf(setup) == wordsOf(setup.fact("target.options"));
    return isPlain ? arch.cpu(target.cpu) : nullptr;
}

QString cpuLabel(const Setup& setup) {
    const Architecture* arch = architecture(setup.fact("arch"));
    const QStringList options = cpuOptionsOf(setup);
    const bool isNative = options.isEmpty() || options == QStringList{setup.compiler.native} ||
                          options == wordsOf(setup.fact("cpu.options"));
    if (!arch || (isNative && setup.fact("target.given") != "1"))
        return {};
    if (const NamedCpu* cpu = namedTargetOf(*arch, setup))
        return cpu->id;
    OptionEffect used = effectOf(*arch, options, wordsOf(setup.fact("cpu.flags")));
    used.flags.sort();
    const InstructionSet* newest = used.isComplete ? newestSetOf(*arch, used.flags) : nullptr;
    // Two CPUs with one newest set may differ in the others. The letter keeps pip from reading a number.
    return (newest ? QString(newest->name).remove('.').remove('-') : "cpu") + ".h" +
           shortHash(used.isComplete ? used.flags : options).left(4);
}

QString cudaVersionOf(const Setup& setup) {
    if (setup.fact("TF_NEED_CUDA") != "1")
        return {};
    for (const FactName name : std::to_array<FactName>(
             {"HERMETIC_CUDA_VERSION", "TF_CUDA_VERSION", "cuda.version", "release.cuda"})) {
        if (!setup.fact(name).isEmpty())
            return versionPrefix(setup.fact(name), 2);
    }
    return {};
}

} // namespace

QStringList capabilitiesOf(const Setup& setup) {
    for (const Answer& answer : setup.answers) {
        if (answer.question->type == Question::Type::Capabilities && !answer.value.isEmpty())
            return capabilitiesIn(answer.value);
    }
    return {};
}

QString localVersion(const Setup& setup) {
    static const QRegularExpression separators("[^a-z0-9]+");
    QStringList parts{cpuLabel(setup)};
    const auto add = [&](const QString& name, QString version) {
        if (!version.isEmpty())
            parts << name + version.remove('.');
    };
    add("glibc", setup.fact("target.glibc"));
    add("cuda", cudaVersionOf(setup));
    for (const QString& capability : capabilitiesOf(setup))
        add("sm", capability);
    if (setup.fact("TF_NEED_ROCM") == "1")
        parts << "rocm" + versionPrefix(setup.fact("rocm.version"), 2).remove('.');
    return parts.join('.').toLower().split(separators, Qt::SkipEmptyParts).join('.');
}

BuiltFor purposeOf(const Setup& setup, const Machine& machine) {
    const bool isElsewhere = setup.plan.target != Plan::Target();
    QString cpu = machine.cpu.model;
    if (const Architecture* arch = architecture(setup.fact("arch")); arch && isElsewhere) {
        const NamedCpu* named = namedTargetOf(*arch, setup);
        const InstructionSet* newest = newestSetOf(*arch, arch->usable(wordsOf(setup.fact("target.flags"))));
        cpu = named ? named->name : newest ? arch->id + " (" + newest->name + ')' : arch->id;
    }
    return {.isAnotherMachine = isElsewhere,
            .cpu = cpu,
            .glibc = setup.fact("target.glibc"),
            .python = setup.isLibrary() ? QString() : setup.fact("python.minor"),
            .cuda = cudaVersionOf(setup),
            .computeCapabilities = capabilitiesOf(setup)};
}

} // namespace wheelwright
