#include "record/stored_report.h"

#include "base/error.h"
#include "base/files.h"

#include <QJsonDocument>

#include <mutex>

namespace wheelwright {

QJsonObject readReportIn(const QString& wheelFolder) {
    const QString path = wheelFolder + "/report.json";
    const QJsonDocument report = QJsonDocument::fromJson(readFile(path, 64 * mebibyte));
    if (report["format"].toInt() != 1)
        throw Error(Message::tr("%1 is not a report that this version can read.").arg(path));
    return report.object();
}

QJsonObject readReport(const Folders& folders) {
    return readReportIn(folders.wheels());
}

void addToReport(const Folders& folders, const QString& key, const QJsonObject& value) {
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    QJsonObject report = readReport(folders);
    report[key] = value;
    writeFile(folders.report(), QJsonDocument(report).toJson());
}

QJsonObject reportIfAny(const QString& wheelFolder) {
    try {
        return readReportIn(wheelFolder);
    } catch (const Error&) {
        return {};
    }
}

} // namespace wheelwright
