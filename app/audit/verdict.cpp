#include "audit/verdict.h"

#include "artifact/tags.h"
#include "audit/gpu_grounds.h"
#include "audit/loading_grounds.h"
#include "audit/trial_grounds.h"

#include <algorithm>

namespace wheelwright {
namespace {

const QStringList verdictIds{"fits", "suspect", "crashes"};

struct Tally {
    int functions = 0;
    SetMask sets = 0;
    QStringList families;

    void add(const UseGroup& group) {
        functions += static_cast<int>(group.functions.size());
        sets |= group.sets;
        if (!families.contains(group.familyName))
            families << group.familyName;
    }
};

std::optional<Ground> otherPlatform(const WheelScan& scan) {
    QStringList archs;
    for (const LibraryScan& library : scan.libraries) {
        if (!library.arch.isEmpty())
            archs << library.arch;
    }
    archs.removeDuplicates();
    if (const WheelTags tags = WheelTags::of(scan.wheel.path); !tags.suitsLinuxOn(scan.target.arch))
        archs = tags.platforms;
    else if (archs.isEmpty() || archs.contains(scan.target.arch))
        return std::nullopt;
    return Ground{"other-platform", Verdict::Crashes,
                  Message::tr("It is built for %1, and the target is Linux on %2.")
                      .arg(archs.join(", "), scan.target.arch)};
}

QList<Ground> instructionGrounds(const WheelScan& scan, const Trial& trial) {
    if (scan.libraries.isEmpty())
        return {{"no-native-code",
                 isTensorFlow(scan.wheel) && !trial.passed() ? Verdict::Suspect : Verdict::Fits,
                 Message::tr("It holds no machine code.")}};
    if (std::ranges::count(scan.libraries, scan.target.arch, &LibraryScan::arch) == 0)
        return {};
    const Verdict ifComputed = trial.outcome == "computed" ? Verdict::Fits : Verdict::Suspect;
    if (scan.target.arch != "x86_64")
        return {{"not-decoded", ifComputed,
                 Message::tr("Code for %1 is not decoded, so only a computation can vouch for it.")
                     .arg(scan.target.arch)}};

    Tally unexplained;
    Tally dispatched;
    Tally presumed;
    for (const LibraryScan& library : scan.libraries) {
        for (const UseGroup& group : library.groups)
            (group.family.isEmpty() ? unexplained : group.presumed ? presumed : dispatched).add(group);
    }
    const auto names = [&](const Tally& tally) { return setNames(scan.knowledge.flagsOf(tally.sets)); };
    QList<Ground> grounds;
    if (unexplained.functions > 0)
        grounds << Ground{"beyond-target", Verdict::Suspect,
                          Message::tr("Instructions that the target lacks are in %n function(s) not known to "
                                      "ask the CPU first: %1.",
                                      nullptr, unexplained.functions)
                              .arg(names(unexplained))};
    if (presumed.functions > 0)
        grounds << Ground{"presumed-dispatch", ifComputed,
                          Message::tr("Instructions that the target lacks are in %n unnamed function(s), "
                                      "probably of %1, which asks the CPU first. Only a computation can "
                                      "vouch for that.",
                                      nullptr, presumed.functions)
                              .arg(presumed.families.join(", "))};
    if (dispatched.functions > 0)
        grounds << Ground{"dispatch", Verdict::Fits,
                          Message::tr("Code that asks the CPU first is no fault: %n function(s), of %1.",
                                      nullptr, dispatched.functions)
                              .arg(dispatched.families.join(", "))};
    if (unexplained.functions == 0 && presumed.functions == 0)
        grounds << Ground{"within-target", Verdict::Fits,
                          dispatched.functions > 0
                              ? Message::tr("No other function has an instruction that the target lacks.")
                              : Message::tr("No function has an instruction that the target lacks.")};
    return grounds;
}

} // namespace

Audit judge(const WheelScan& scan, const Trial& trial) {
    Audit audit{scan, trial};
    if (const auto foreign = otherPlatform(scan))
        audit.grounds << *foreign;
    else
        audit.grounds = instructionGrounds(scan, trial) + loadingGrounds(scan, trial) + gpuGrounds(scan);
    if (isWorthRunning(scan))
        audit.grounds += trialGrounds(scan, trial);
    std::ranges::stable_sort(audit.grounds, std::greater(), &Ground::allows);
    audit.verdict = audit.grounds.first().allows;
    return audit;
}

QString verdictId(Verdict verdict) {
    return verdictIds[static_cast<int>(verdict)];
}

Verdict verdictFromId(const QString& id) {
    return verdictIds.contains(id) ? static_cast<Verdict>(verdictIds.indexOf(id)) : Verdict::Suspect;
}

} // namespace wheelwright
