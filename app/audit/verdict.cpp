#include "audit/verdict.h"

#include "artifact/tags.h"
#include "audit/gpu_evidence.h"
#include "audit/loading_evidence.h"
#include "audit/trial_evidence.h"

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

std::optional<Evidence> otherPlatform(const WheelScan& scan) {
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
    return Evidence{"other-platform", Verdict::Crashes,
                    Message::tr("It is built for %1, and the target is Linux on %2.")
                        .arg(archs.join(", "), scan.target.arch)};
}

QList<Evidence> instructionEvidence(const WheelScan& scan, const Trial& trial) {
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
    QList<Evidence> evidence;
    if (unexplained.functions > 0)
        evidence << Evidence{
            "beyond-target", Verdict::Suspect,
            Message::tr("The target lacks %1, which is used with no known CPU check in %n function(s).",
                        nullptr, unexplained.functions)
                .arg(names(unexplained))};
    if (presumed.functions > 0)
        evidence << Evidence{
            "presumed-dispatch", ifComputed,
            Message::tr("Instructions that the target lacks are in %n unnamed function(s), probably of %1, "
                        "which checks the CPU first. Only a test run can confirm that.",
                        nullptr, presumed.functions)
                .arg(presumed.families.join(", "))};
    if (dispatched.functions > 0)
        evidence << Evidence{
            "dispatch", Verdict::Fits,
            Message::tr("Code that checks the CPU before it runs is safe: %n function(s), of %1.", nullptr,
                        dispatched.functions)
                .arg(dispatched.families.join(", "))};
    if (unexplained.functions == 0 && presumed.functions == 0)
        evidence << Evidence{"within-target", Verdict::Fits,
                             dispatched.functions > 0
                                 ? Message::tr("No other function has an instruction that the target lacks.")
                                 : Message::tr("No function has an instruction that the target lacks.")};
    return evidence;
}

} // namespace

Audit judge(const WheelScan& scan, const Trial& trial) {
    Audit audit{scan, trial};
    if (const auto foreign = otherPlatform(scan))
        audit.evidence << *foreign;
    else
        audit.evidence = instructionEvidence(scan, trial) + loadingEvidence(scan, trial) + gpuEvidence(scan);
    if (isWorthRunning(scan))
        audit.evidence += trialEvidence(scan, trial);
    std::ranges::stable_sort(audit.evidence, std::greater(), &Evidence::allows);
    audit.verdict = audit.evidence.first().allows;
    return audit;
}

QString verdictId(Verdict verdict) {
    return verdictIds[static_cast<int>(verdict)];
}

Verdict verdictFromId(const QString& id) {
    return verdictIds.contains(id) ? static_cast<Verdict>(verdictIds.indexOf(id)) : Verdict::Suspect;
}

} // namespace wheelwright
