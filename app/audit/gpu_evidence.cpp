#include "audit/gpu_evidence.h"

namespace wheelwright {
namespace {

Message gpuCodeText(const GpuCode& code) {
    const QString sass = namesOf(code.sass).join(", ");
    const QString ptx = namesOf(code.ptx).join(", ");
    if (ptx.isEmpty())
        return Message::tr("It holds GPU machine code (SASS) for compute capability %1, and no PTX.")
            .arg(sass);
    if (sass.isEmpty())
        return Message::tr("It holds PTX for compute capability %1, and no GPU machine code (SASS).")
            .arg(ptx);
    return Message::tr("It holds GPU machine code (SASS) for compute capability %1, and PTX for %2.")
        .arg(sass, ptx);
}

// Each library is checked separately, or one of NVIDIA's in the wheel would make every card seem supported.
QStringList librariesWith(GpuSupport support, int card, const WheelScan& scan) {
    QStringList names;
    for (const LibraryScan& library : scan.libraries) {
        if (!library.gpuCode.isEmpty() && supportFor(card, library.gpuCode) == support)
            names << library.path.section('/', -1);
    }
    return names;
}

Evidence cardEvidence(const QString& gpu, const WheelScan& scan) {
    const auto card = capabilityNumber(gpu);
    if (!card)
        return {"gpu-unknown", Verdict::Fits,
                Message::tr("The compute capability of the target's %1 is not known, so its GPU code was not "
                            "checked against that card.")
                    .arg(gpu)};
    const QString capability = nameOf({*card});
    // It still computes on the CPU, so this does not count as a crash.
    if (const QStringList libraries = librariesWith(GpuSupport::None, *card, scan); !libraries.isEmpty())
        return {"gpu-unsupported", Verdict::Suspect,
                Message::tr("The target's GPU of compute capability %1 cannot run the GPU code in %2. Build "
                            "the package with %1 among its compute capabilities.")
                    .arg(capability, libraries.join(", "))};
    if (!librariesWith(GpuSupport::ByPtx, *card, scan).isEmpty())
        return {"gpu-ptx", Verdict::Fits,
                Message::tr("The target's GPU of compute capability %1 must compile the PTX first. That can "
                            "take many minutes, and needs a driver at least as new as the package's CUDA.")
                    .arg(capability)};
    return {
        "gpu-native", Verdict::Fits,
        Message::tr("The target's GPU of compute capability %1 can run that machine code.").arg(capability)};
}

} // namespace

QList<Evidence> gpuEvidence(const WheelScan& scan) {
    const GpuCode code = scan.gpuCode();
    if (code.isEmpty()) {
        if (scan.target.gpus.isEmpty() || !isTensorFlow(scan.wheel))
            return {};
        return {{"no-gpu-code", Verdict::Fits,
                 Message::tr("It holds no code for NVIDIA GPUs, so the target's GPU stays unused.")}};
    }
    QList<Evidence> evidence{{"gpu-code", Verdict::Fits, gpuCodeText(code)}};
    for (const QString& gpu : scan.target.gpus)
        evidence << cardEvidence(gpu, scan);
    return evidence;
}

} // namespace wheelwright
