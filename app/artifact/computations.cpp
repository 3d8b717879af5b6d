#include "artifact/computations.h"

#include "base/error.h"

#include <QMap>

namespace wheelwright {

bool isOfComputations(const Verification& verification) {
    return verification.check == "computations" || verification.check == "gpu-compiler";
}

QString describeComputations(const Verification& verification) {
    const QMap<QString, QString> known{{"quantisation", Tr::tr("quantisation")},
                                       {"half", "float16"},
                                       {"reduction", Tr::tr("reductions")},
                                       {"convolution", Tr::tr("a convolution")},
                                       {"training", Tr::tr("training steps")},
                                       {"saving", Tr::tr("saving and loading")},
                                       {"xla", "XLA"}};
    QStringList names;
    for (const QString& id : verification.detail.section(": ", 1).split(", "))
        names << known.value(id, id);
    const QString text =
        verification.check == "gpu-compiler"
            ? Tr::tr("On %1, these could not be tried: %2. They compile GPU code as they run, which needs "
                     "CUDA's ptxas and libdevice.")
        : verification.passed ? Tr::tr("On %1, these agree with NumPy: %2.")
                              : Tr::tr("On %1, these fail or disagree with NumPy: %2.");
    return text.arg(verification.detail.section(": ", 0, 0), names.join(", "));
}

} // namespace wheelwright
