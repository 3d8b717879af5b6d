#include "survey/preflight.h"

#include "resolve/container.h"
#include "resolve/kit.h"
#include "survey/container_survey.h"
#include "survey/kit_survey.h"
#include "survey/patch_survey.h"

namespace wheelwright {

Preflight preflight(const Plan& plan, const Machine& detected, const Catalog& catalog, const Folders& folders,
                    const LocalHost& shared) {
    const LocalHost host = shared.forProbe(); // so that timeouts of earlier checks are forgotten
    const bool onHost = plan.container.image.isEmpty();
    const bool hasKit = !plan.build.kit.isEmpty();
    const Folders used = onHost ? foldersForKit(plan, folders) : containerFolders(plan, folders);
    const Machine usable = hasKit ? withoutKitTools(detected, plan, catalog, used) : detected;
    Preflight result{onHost ? survey(usable, plan, catalog, used, host)
                            : surveyContainer(usable, plan, catalog, used, host)};
    if (hasKit)
        result.machine.survey.kit = surveyKit(plan.build.kit);
    if (!plan.patchFiles.isEmpty())
        result.machine.survey.patchFiles =
            surveyPatchFiles(resolve(plan, result.machine, catalog, used), host);
    result.setup = resolve(plan, result.machine, catalog, used);
    result.findings = preflightFindings(result.setup, result.machine);
    return result;
}

QList<Finding> preflightFindings(const Setup& setup, const Machine& machine) {
    // If the container cannot be started, any other finding would be about the wrong machine.
    const QList<Finding> obstacles = containerObstacles(setup, machine);
    return obstacles.isEmpty() ? findings(setup, machine) : obstacles;
}

} // namespace wheelwright
