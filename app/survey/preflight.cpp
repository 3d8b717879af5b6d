#include "survey/preflight.h"

#include "resolve/container.h"
#include "survey/container_survey.h"
#include "survey/patch_survey.h"

namespace wheelwright {

Preflight preflight(const Plan& plan, const Machine& detected, const Catalog& catalog, const Folders& folders,
                    const Host& host) {
    const bool onHost = plan.container.image.isEmpty();
    const Folders used = onHost ? folders : containerFolders(plan, folders);
    Preflight result{(onHost ? survey : surveyContainer)(detected, plan, catalog, used, host)};
    if (!plan.patchFiles.isEmpty())
        result.machine.survey.patchFiles =
            surveyPatchFiles(resolve(plan, result.machine, catalog, used), host);
    result.setup = resolve(plan, result.machine, catalog, used);
    result.findings = preflightFindings(result.setup, result.machine);
    return result;
}

QList<Finding> preflightFindings(const Setup& setup, const Machine& machine) {
    // With no container to look into, all else would be about the wrong machine.
    const QList<Finding> obstacles = containerObstacles(setup, machine);
    return obstacles.isEmpty() ? findings(setup, machine) : obstacles;
}

} // namespace wheelwright
