#include "artifact/library.h"
#include "base/error.h"
#include "base/files.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "handover/manylinux.h"
#include "handover/offline_package.h"
#include "handover/saving.h"

#include <QDir>

#include <csignal>

namespace wheelwright {
namespace {

WorkProgress handoverProgress;

extern "C" void cancelHandover(int /*signal*/) {
    handoverProgress.cancelled = true;
}

// The Result page shows how to use a library, so the command says it too.
QString saveAndExplain(const FinishedBuild& build, const QString& folder) {
    const QString text = saveBuiltWheel(build, folder);
    Artifact saved = build.wheel;
    saved.path = folder + '/' + QFileInfo(saved.path).fileName();
    return saved.isLibrary() ? text + '\n' + libraryUsage(saved) : text;
}

int handOver(const QCommandLineParser& arguments,
             const std::function<QString(const FinishedBuild&, const QString&)>& work) {
    const QString output = absolutePath(arguments.value("output"), QDir::currentPath());
    if (output.isEmpty())
        throw Error(Tr::tr("Say where to save it, with -o."));
    // So that the work files and the unfinished archive are removed.
    for (const int number : {SIGINT, SIGTERM})
        std::ignore = std::signal(number, cancelHandover);
    try {
        printProduct(
            work({arguments.positionalArguments().first(), commandCatalog(), handoverProgress}, output));
    } catch (const Cancelled&) {
        return 1;
    }
    return 0;
}

} // namespace

int saveCommand(const QCommandLineParser& arguments) {
    return handOver(arguments, arguments.isSet("manylinux") ? saveManylinuxWheel : saveAndExplain);
}

int packCommand(const QCommandLineParser& arguments) {
    return handOver(arguments, [](const FinishedBuild& build, const QString& output) {
        return writeOfflinePackage(
            build, QFileInfo(output).isDir() ? output + '/' + packageName(build.wheel) + ".tar" : output);
    });
}

} // namespace wheelwright
