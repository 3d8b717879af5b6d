#include "base/error.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "plan/plan_file.h"
#include "resolve/pinning.h"
#include "resolve/target.h"

namespace wheelwright {

int planCommand(const QCommandLineParser& arguments) {
    if (!arguments.isSet("tensorflow"))
        throw Error(Tr::tr("Name the release, as in: tf-wheelwright plan --tensorflow 2.14.1"));
    Plan plan{fullVersion(arguments.value("tensorflow"), commandCatalog())};
    if (arguments.isSet("package"))
        plan.package = arguments.value("package").toLower();
    if (!commandCatalog().packageNames().contains(plan.package))
        throw Error(
            Tr::tr("The package must be one of: %1.").arg(commandCatalog().packageNames().join(", ")));
    plan.target = targetFor(loadTargetDescriptions(arguments.values("cpuinfo")));
    const Preflight checked = preflightHere(plan, {});
    if (const Message problem = problemWithTarget(plan.target, checked.machine); !problem.isEmpty())
        throw Error(problem);
    printProduct(portablePlanText(checked.setup));
    warnOf(checked.findings);
    return 0;
}

} // namespace wheelwright
