#include "audit/trial_evidence.h"

#include "artifact/tags.h"
#include "cpu/architecture.h"

#include <csignal>
#include <cstring>

namespace wheelwright {
namespace {

const LibraryScan* libraryInstalledAs(const QString& file, const WheelScan& scan) {
    static const QRegularExpression dataFolderPrefix(R"(^[^/]+\.data/(pure|plat)lib/)");
    for (const LibraryScan& library : scan.libraries) {
        if (file.endsWith('/' + QString(library.path).remove(dataFolderPrefix)))
            return &library;
    }
    return nullptr;
}

QString placeIn(const LibraryScan& library, qint64 offset) {
    const QString file = library.path.section('/', -1);
    for (const UseGroup& group : library.groups) {
        for (const FunctionUse& function : group.functions) {
            if (offset >= function.fileOffset && offset < function.fileOffset + function.size)
                return file + ": " + function.name();
        }
    }
    return file + "+0x" + QString::number(offset, 16);
}

Evidence failedElsewhere(const QString& culprit, const QString& detail) {
    return {"failed-elsewhere", Verdict::Suspect,
            Message::tr("The run failed in %1, which is not part of the package: %2").arg(culprit, detail)};
}

QString packageOfStage(const QString& stage) {
    return QMap<QString, QString>{{"python", "Python"}, {"numpy", "NumPy"}}.value(stage, stage);
}

Evidence beyondEmulator(const QString& sets) {
    return {
        "beyond-emulator", Verdict::Fits,
        Message::tr("The run could not finish: the target has %1, and qemu cannot emulate that.").arg(sets)};
}

Evidence illegalInstruction(const WheelScan& scan, const Trial& trial) {
    const AuditKnowledge& knowledge = scan.knowledge;
    const DecodedInstruction instruction = scan.target.arch == "x86_64"
                                               ? X86Decoder(knowledge, ~SetMask{0}).first(trial.faultBytes)
                                               : DecodedInstruction();
    const SetMask lacking = instruction.sets & ~knowledge.maskOf(scan.target.flags);
    if (trial.emulated && instruction.sets && !lacking)
        return beyondEmulator(setNames(knowledge.flagsOf(instruction.sets)));

    QString what = instruction.mnemonic.isEmpty() ? QString::fromLatin1(trial.faultBytes.left(4).toHex(' '))
                                                  : instruction.mnemonic;
    if (lacking)
        what += " (" + setNames(knowledge.flagsOf(lacking)) + ')';
    const LibraryScan* library = libraryInstalledAs(trial.faultFile, scan);
    if (!library && !trial.faultFile.isEmpty())
        return failedElsewhere(trial.faultFile.contains("/numpy") || trial.stage == "numpy" ? "NumPy"
                                                                                            : trial.faultFile,
                               QString::fromLocal8Bit(strsignal(SIGILL)) + ", " + what);
    return {"illegal-instruction", Verdict::Crashes,
            Message::tr("It died of an illegal instruction, %1, in %2.")
                .arg(what, library ? placeIn(*library, trial.faultOffset) : "JIT")};
}

// TensorFlow compares its flags with the CPU as it loads, and aborts.
const InstructionSet* setRefusedByTensorFlow(const Trial& trial) {
    static const QRegularExpression guard(
        R"(compiled to use (\S+) instructions, but these aren't available)");
    const auto match = guard.match(trial.detail);
    return match.hasMatch() ? architecture("x86_64")->set(match.captured(1)) : nullptr;
}

Evidence failure(const WheelScan& scan, const Trial& trial) {
    if (!trial.faultBytes.isEmpty())
        return illegalInstruction(scan, trial);
    QStringList words{trial.signal ? QString::fromLocal8Bit(strsignal(trial.signal)) : QString(),
                      trial.detail};
    words.removeAll(QString());
    const QString detail = words.join(". ");
    if (trial.stage != "wheel")
        return failedElsewhere(packageOfStage(trial.stage), detail);
    if (const InstructionSet* set = setRefusedByTensorFlow(trial);
        set && trial.emulated && scan.target.flags.contains(set->flag))
        return beyondEmulator(set->name);
    // Any other signal comes from outside, as when memory runs out.
    if (QList{SIGILL, SIGABRT, SIGSEGV, SIGBUS, SIGFPE}.contains(trial.signal) ||
        trial.outcome == "unloadable")
        return {"died", Verdict::Crashes, Message::tr("It failed when it was run: %1").arg(detail)};
    return {"unfinished", Verdict::Suspect, Message::tr("The run could not finish: %1").arg(detail)};
}

Evidence outcomeEvidence(const WheelScan& scan, const Trial& trial) {
    if (scan.wheel.isLibrary() && trial.outcome == "computed")
        return {
            "computed", Verdict::Fits,
            trial.emulated
                ? Message::tr("Under qemu, as the target's CPU, the example program gave the right answer.")
                : Message::tr("On this CPU, which has the target's instruction sets, the example program "
                              "gave the right answer.")};
    const QMap<QString, Evidence> plain{
        {"unlinkable",
         {"unlinkable", Verdict::Suspect,
          Message::tr("The example program cannot be built against the archive: %1").arg(trial.detail)}},
        {"unasked", {"not-run", Verdict::Fits, Message::tr("It has not been run, only read.")}},
        {"cannot-play",
         {"cannot-play", Verdict::Fits, Message::tr("It was not run: qemu cannot emulate the target here.")}},
        {"no-emulator",
         {"no-emulator", Verdict::Fits,
          Message::tr("It was not run: qemu-x86_64 (qemu-user) is not installed where it would run.")}},
        {"no-python",
         {"no-python", Verdict::Fits,
          scan.wheel.isLibrary() ? Message::tr("It was not run, because the audit's scripts need Python.")
                                 : Message::tr("It was not run: that takes a Python for “%1”.")
                                       .arg(WheelTags::of(scan.wheel.path).pythons.join('.'))}},
        {"missing",
         {"missing-dependency", Verdict::Fits,
          Message::tr("It was not run, because something that it needs is missing: %1").arg(trial.detail)}},
        {"missing-library",
         {"missing-dependency", Verdict::Suspect,
          Message::tr("It was not run, because something that it needs is missing: %1").arg(trial.detail)}},
        {"computed",
         {"computed", Verdict::Fits,
          trial.emulated ? Message::tr("Under qemu, as the target's CPU, a matrix product and a convolution "
                                       "gave the right answers.")
                         : Message::tr("On this CPU, which has the target's instruction sets, a matrix "
                                       "product and a convolution gave the right answers.")}},
        {"imported",
         {"imported", Verdict::Fits,
          Message::tr("Its modules import with the target's instruction sets. That is weaker proof than a "
                      "computation, but none is known for this package.")}},
        {"wrong",
         {"wrong-answer", Verdict::Crashes,
          Message::tr("It computed a wrong answer: %1.").arg(trial.detail)}},
        {"timeout", {"timeout", Verdict::Suspect, Message::tr("The run took too long, and was ended.")}}};
    return plain.contains(trial.outcome) ? plain[trial.outcome] : failure(scan, trial);
}

} // namespace

QList<Evidence> trialEvidence(const WheelScan& scan, const Trial& trial) {
    QList<Evidence> evidence{outcomeEvidence(scan, trial)};
    QStringList unplayed;
    for (const AuditedSet& set : scan.knowledge.sets) {
        if (trial.unplayed.contains(set.qemu))
            unplayed << set.flag;
    }
    if (!unplayed.isEmpty() && evidence.first().id != "beyond-emulator")
        evidence << Evidence{"played-in-part", Verdict::Fits,
                             Message::tr("qemu emulated the target without %1.").arg(setNames(unplayed))};
    if (trial.passed() && !trial.glibc.isEmpty())
        evidence << Evidence{"ran-with", Verdict::Fits,
                             trial.libstdcxx.isEmpty() || scan.needs.glibcxx.isEmpty()
                                 ? Message::tr("It ran with glibc %1.").arg(trial.glibc)
                                 : Message::tr("It ran with glibc %1 and a libstdc++ with GLIBCXX_%2.")
                                       .arg(trial.glibc, trial.libstdcxx)};
    return evidence;
}

} // namespace wheelwright
