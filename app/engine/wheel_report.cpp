#include "engine/wheel_report.h"

#include "base/files.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace wheelwright {

void auditBuild(const Setup& setup, const Machine&, Performer&, Control&, Journal& journal) {
    const BuildState& state = journal.state();
    QJsonArray verified;
    for (const Verification& verification : state.verifications)
        verified << toJson(verification);
    const QJsonObject report{{"format", 1},
                             {"tensorflow", state.tensorflow},
                             {"wheel", toJson(state.wheel.value_or(Wheel()))},
                             {"environment", state.environment},
                             {"verified", verified}};
    writeFile(setup.folders.report(), QJsonDocument(report).toJson());
}

} // namespace wheelwright
