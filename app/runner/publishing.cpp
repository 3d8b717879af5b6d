#include "runner/publishing.h"

#include "artifact/library.h"
#include "base/files.h"
#include "record/stored_report.h"

#include <QFileInfo>

namespace wheelwright {

void setAside(const QString& file) {
    const QFileInfo info(file);
    // A wheel cannot be renamed, so each gets a folder.
    const QString folder = info.path() + "/previous/" + sha256OfFile(file).left(12);
    makeFolder(folder);
    QFile::remove(folder + '/' + info.fileName());
    movePath(file, folder + '/' + info.fileName());
}

bool holdsGoodWheel(const QString& folder) {
    const auto report = reportIfAny(folder);
    return report && report->audit.verdict != Verdict::Crashes;
}

Artifact publishWheel(const QString& from, const QString& to) {
    Artifact wheel = readWheel(artifactIn(from));
    const QString candidate = std::exchange(wheel.path, to + '/' + QFileInfo(wheel.path).fileName());
    const StoredReport earlierReport = reportIfAny(to).value_or(StoredReport());
    const Artifact& earlier = earlierReport.wheel;
    const QString earlierPath = to + '/' + QFileInfo(earlier.path).fileName();
    const auto holds = [](const QString& path, const QString& sha256) {
        return QFileInfo(path).isFile() && sha256OfFile(path) == sha256;
    };
    makeFolder(to);
    if (QFileInfo::exists(wheel.path) && !holds(wheel.path, earlier.sha256) &&
        !holds(wheel.path, wheel.sha256))
        setAside(wheel.path);
    copyFile(candidate, wheel.path);
    if (earlierPath != wheel.path && holds(earlierPath, earlier.sha256)) {
        if (earlier.name == wheel.name)
            QFile::remove(earlierPath);
        else // The plan now names another package, which is no replacement for this one.
            saveReport(to + '/' + stemOf(earlier) + ".report.json", earlierReport);
    }
    StoredReport report = readReportIn(from);
    report.wheel = wheel;
    saveReport(to + "/report.json", report);
    return wheel;
}

} // namespace wheelwright
