#include "record/proof.h"

#include "artifact/tags.h"
#include "base/error.h"

#include <algorithm>

namespace wheelwright {
namespace {

bool auditRanIt(const BuildState& state) {
    return state.audit && state.audit->wasRun();
}

std::optional<BuiltFor> builtFor(const BuildState& state) {
    return state.audit ? state.audit->builtFor : std::nullopt;
}

} // namespace

Proof proofOf(const BuildState& state, const QList<Verification>& checks) {
    if (std::ranges::any_of(checks,
                            [](const Verification& check) { return check.check == "gpus" && !check.passed; }))
        return Proof::RanWithoutGpu;
    if (!checks.isEmpty())
        return Proof::Ran;
    return auditRanIt(state) ? Proof::RanEmulated : Proof::NotRun;
}

bool isFault(const Verification& check) {
    return !check.passed &&
           !QStringList{"version", "library-version", "gpus", "gpu-compiler", "unused-instructions"}.contains(
               check.check);
}

QString proofText(const BuildState& state, const QList<Verification>& checks) {
    if (const auto fault = std::ranges::find_if(checks, isFault); fault != checks.end())
        return describe(*fault);
    if (state.hasVerdict(Verdict::Suspect))
        return Tr::tr("The audit found something that may not work on the machine that it is for.");
    switch (proofOf(state, checks)) {
    case Proof::RanWithoutGpu:
        return Tr::tr("It gave the right answers on the CPU, but this computer has no GPU that it is for.");
    case Proof::RanEmulated:
        return Tr::tr("This CPU cannot run it, so it was run only under emulation.");
    case Proof::NotRun:
        return Tr::tr(
            "It was not run, since this CPU cannot. Its instructions and libraries were checked instead.");
    case Proof::Ran:
        break;
    }
    if (std::ranges::count(checks, "gpu-matmul", &Verification::check) > 0)
        return Tr::tr("It gave the right answers on this computer's CPU and GPU.");
    return isForAnotherMachine(state) && auditRanIt(state)
               ? Tr::tr("It gave the right answers on this computer, and ran with only the target's "
                        "instructions.")
               : Tr::tr("It gave the right answers on this computer's CPU.");
}

bool isForAnotherMachine(const BuildState& state) {
    return builtFor(state).value_or(BuiltFor()).isAnotherMachine;
}

QString targetText(const BuildState& state) {
    const auto target = builtFor(state);
    if (!target) // an earlier version's build
        return state.audit ? state.audit->target.arch : Tr::tr("Unknown");
    QStringList parts{target->isAnotherMachine ? Tr::tr("Another machine") : Tr::tr("This computer"),
                      target->cpu};
    if (!target->glibc.isEmpty())
        parts << "glibc " + target->glibc;
    if (!target->cuda.isEmpty())
        parts << "CUDA " + target->cuda;
    if (!target->computeCapabilities.isEmpty())
        parts << Tr::tr("compute capability %1").arg(target->computeCapabilities.join(", "));
    parts.removeAll({});
    return parts.join(" · ");
}

QString pythonText(const BuildState& state) {
    if (const auto target = builtFor(state))
        return target->python;
    const QString tag = WheelTags::of(state.wheel.value_or(Artifact()).path).pythons.value(0);
    return tag.mid(2, 1) + (tag.size() > 3 ? '.' + tag.mid(3) : "");
}

} // namespace wheelwright
