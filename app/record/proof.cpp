#include "record/proof.h"

#include "artifact/tags.h"
#include "base/error.h"

#include <algorithm>

namespace wheelwright {

Proof proofOf(const BuildState& state, const QList<Verification>& checks) {
    if (std::ranges::any_of(checks,
                            [](const Verification& check) { return check.check == "gpus" && !check.passed; }))
        return Proof::RanWithoutGpu;
    if (!checks.isEmpty())
        return Proof::Ran;
    return state.audit["ran"].toBool() ? Proof::RanEmulated : Proof::NotRun;
}

bool isFault(const Verification& check) {
    return !check.passed &&
           !QStringList{"version", "gpus", "gpu-compiler", "unused-instructions"}.contains(check.check);
}

QString proofText(const BuildState& state, const QList<Verification>& checks) {
    if (const auto fault = std::ranges::find_if(checks, isFault); fault != checks.end())
        return describe(*fault);
    if (state.audit["verdict"] == "suspect")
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
    return isForAnotherMachine(state) && state.audit["ran"].toBool()
               ? Tr::tr("It gave the right answers on this computer, and ran with only the target's "
                        "instructions.")
               : Tr::tr("It gave the right answers on this computer's CPU.");
}

bool isForAnotherMachine(const BuildState& state) {
    return state.audit["built_for"]["another_machine"].toBool();
}

QString targetText(const BuildState& state) {
    const QJsonValue purpose = state.audit["built_for"];
    if (!purpose.isObject()) // an earlier version's build
        return state.audit["target"]["arch"].toString(Tr::tr("Unknown"));
    QStringList parts{isForAnotherMachine(state) ? Tr::tr("Another machine") : Tr::tr("This computer"),
                      purpose["cpu"].toString()};
    if (const QString glibc = purpose["glibc"].toString(); !glibc.isEmpty())
        parts << "glibc " + glibc;
    if (const QString cuda = purpose["cuda"].toString(); !cuda.isEmpty())
        parts << "CUDA " + cuda;
    if (const QStringList gpus = purpose["compute_capabilities"].toVariant().toStringList(); !gpus.isEmpty())
        parts << Tr::tr("compute capability %1").arg(gpus.join(", "));
    parts.removeAll({});
    return parts.join(" · ");
}

QString pythonText(const BuildState& state) {
    const QString tag = WheelTags::of(state.wheel.value_or(Wheel()).path).pythons.value(0);
    return state.audit["built_for"]["python"].toString(tag.mid(2, 1) +
                                                       (tag.size() > 3 ? '.' + tag.mid(3) : ""));
}

} // namespace wheelwright
