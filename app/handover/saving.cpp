#include "handover/saving.h"

#include "artifact/library.h"
#include "base/error.h"
#include "base/files.h"
#include "runner/publishing.h"

#include <QFileInfo>

#include <algorithm>

namespace wheelwright {

void prepareSaveFolder(const FinishedBuild& build, const QString& folder) {
    const auto holdsIt = [&](const QString& own) { return isWithin(realPath(folder), realPath(own)); };
    if (std::ranges::any_of(ownFiles(build.folders), holdsIt))
        throw Error(Tr::tr("%1 is one of the build's own folders. Choose another folder.").arg(folder));
    makeFolder(folder);
}

QString saveWheel(const FinishedBuild& build, Artifact wheel, StoredReport report, const QString& folder) {
    prepareSaveFolder(build, folder);
    const QString original = std::exchange(wheel.path, folder + '/' + QFileInfo(wheel.path).fileName());
    if (QFileInfo::exists(wheel.path) && sha256OfFile(wheel.path) != wheel.sha256)
        setAside(wheel.path);
    build.progress.checkpoint();
    copyFile(original, wheel.path);
    report.wheel = wheel;
    // Named after the wheel, since one folder may collect the wheels of many builds.
    saveReport(folder + '/' + stemOf(wheel) + ".report.json", report);
    return wheel.path;
}

QString saveBuiltWheel(const FinishedBuild& build, const QString& folder) {
    return Tr::tr("Saved as %1.").arg(saveWheel(build, build.wheel, build.report, folder));
}

} // namespace wheelwright
