#include "runner/publishing.h"

#include "base/files.h"
#include "record/stored_report.h"

#include <QFileInfo>
#include <QJsonDocument>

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
    const QJsonObject report = reportIfAny(folder);
    return !report.isEmpty() && report["audit"]["verdict"] != "crashes";
}

Wheel publishWheel(const QString& from, const QString& to) {
    Wheel wheel = readWheel(newestWheelIn(from));
    const QString candidate = std::exchange(wheel.path, to + '/' + QFileInfo(wheel.path).fileName());
    const Wheel earlier = wheelFromJson(reportIfAny(to)["wheel"].toObject());
    const QString earlierPath = to + '/' + QFileInfo(earlier.path).fileName();
    const auto holds = [](const QString& path, const QString& sha256) {
        return QFileInfo(path).isFile() && sha256OfFile(path) == sha256;
    };
    makeFolder(to);
    if (QFileInfo::exists(wheel.path) && !holds(wheel.path, earlier.sha256) &&
        !holds(wheel.path, wheel.sha256))
        setAside(wheel.path);
    copyFile(candidate, wheel.path);
    if (earlierPath != wheel.path && holds(earlierPath, earlier.sha256))
        QFile::remove(earlierPath);
    QJsonObject report = readReportIn(from);
    report["wheel"] = toJson(wheel);
    writeFile(to + "/report.json", QJsonDocument(report).toJson());
    return wheel;
}

} // namespace wheelwright
