#include "base/control.h"
#include "base/files.h"
#include "base/shell.h"
#include "base/units.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "kit/kit.h"
#include "machine/detection.h"
#include "plan/plan_file.h"

#include <QDir>

namespace wheelwright {

int kitCommand(const QCommandLineParser& arguments) {
    const QString folder = absolutePath(arguments.value("output"), QDir::currentPath());
    if (folder.isEmpty())
        throw Error(Tr::tr("Say where to save it, with -o."));
    const Plan plan = loadPlan(arguments.positionalArguments().first(), commandCatalog());
    const Machine detected = detectMachine(LocalHost());
    const Preflight checked = preflightForKit(plan, folder, detected, commandCatalog());
    warnOf(checked.findings);
    if (hasBlocker(checked.findings))
        return 1;

    try {
        qint64 size = 0;
        const KitManifest manifest = makeKit(checked, folder, detected);
        for (const KitManifest::File& file : manifest.files)
            size += file.size;
        printLine(
            Tr::tr("The kit is complete, and takes %1. To build from it: %2")
                .arg(sizeText(size), shellWords({"tf-wheelwright", "build", KitFolders{folder}.plan()})));
        return 0;
    } catch (const UnfinishedKit& error) {
        printError(error.message());
    } catch (const Stopped&) {
        printError(Tr::tr("Stopped."));
    }
    printError(Tr::tr("The kit is not complete. What was downloaded is kept, so making it again in the same "
                      "folder goes on from here."));
    return 1;
}

} // namespace wheelwright
