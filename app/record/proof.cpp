#include "record/proof.h"

#include "base/error.h"

#include <QFileInfo>

#include <algorithm>

namespace wheelwright {

Proof proofOf(const BuildState& state, const QList<Verification>& checks) {
    if (std::ranges::any_of(checks,
                            [](const Verification& check) { return check.check == "gpus" && !check.passed; }))
        return Proof::RanWithoutGpu;
    if (!checks.isEmpty())
        return Proof::Ran;
    const QJsonArray grounds = state.audit["grounds"].toArray();
    const bool computed = std::any_of(grounds.begin(), grounds.end(),
                                      [](const QJsonValue& ground) { return ground["id"] == "computed"; });
    return computed ? Proof::RanEmulated : Proof::NotRun;
}

QString missingProofText(const BuildState& state, Proof proof) {
    if (proof == Proof::Ran || !state.wheel)
        return {};
    const QString checked =
        proof == Proof::RanWithoutGpu ? Tr::tr("It was not run on a GPU, since this machine has none that it "
                                               "is for. It computes on the CPU.")
        : proof == Proof::RanEmulated ? Tr::tr("This CPU cannot run it, so it was run only under emulation.")
                                      : Tr::tr("It was not run, since this CPU cannot. Its instructions and "
                                               "libraries were checked instead.");
    return checked + ' ' +
           Tr::tr("To verify it, copy the folder %1 to the machine that it is for, install the wheel there, "
                  "and run: sh verify/run.sh PYTHON")
               .arg(QFileInfo(state.wheel->path).path());
}

} // namespace wheelwright
