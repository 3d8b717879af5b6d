#include "record/stored_report.h"

#include "base/error.h"
#include "base/files.h"
#include "base/json_fields.h"

#include <QJsonDocument>

#include <mutex>

namespace wheelwright {

template <> struct JsonForm<QDateTime> {
    static QJsonValue write(const QDateTime& time) { return time.toUTC().toString(Qt::ISODate); }

    static QDateTime read(const QJsonValue& json) {
        return QDateTime::fromString(json.toString(), Qt::ISODate);
    }
};

void listFields(JsonFields& fields, Artifact& wheel) {
    fields.whole(wheel, wheelFromJson);
}

void listFields(JsonFields& fields, Verification& verification) {
    fields.whole(verification, verificationFromJson);
}

void listFields(JsonFields& fields, Speedup& speedup) {
    fields.whole(speedup, speedupFromJson);
}

void listFields(JsonFields& fields, InstalledPackage& package) {
    fields("name", package.name);
    fields("version", package.version);
}

void listFields(JsonFields& fields, RepeatedVerification& again) {
    fields("time", again.time);
    fields("results", again.results);
}

void listFields(JsonFields& fields, SpeedComparison& speed) {
    fields("time", speed.time);
    fields("against", speed.against);
    fields("results", speed.results);
}

void listFields(JsonFields& fields, StoredReport& report) {
    fields("wheel", report.wheel);
    fields("install_options", report.installOptions);
    fields("packages", report.packages);
    fields.group("tools", [&](JsonFields& tools) {
        tools.group("python", [&](JsonFields& python) { python("version", report.pythonVersion); });
    });
    fields("verified", report.verified);
    fields("audit", report.audit);
    fields("verified_again", report.verifiedAgain);
    fields("speed", report.speed);
    fields("repaired_from", report.repairedFrom);
}

StoredReport readReportIn(const QString& wheelFolder) {
    const QString path = wheelFolder + "/report.json";
    const QJsonObject json = QJsonDocument::fromJson(readFile(path, 64 * mebibyte)).object();
    if (json["format"].toInt() != 1)
        throw Error(Message::tr("%1 is not a report that this version can read.").arg(path));
    auto report = JsonFields::read<StoredReport>(json);
    report.original = json;
    return report;
}

StoredReport readReport(const Folders& folders) {
    return readReportIn(folders.wheels());
}

// Only the keys whose members have changed are replaced. The others stay as their version wrote them.
void saveReport(const QString& file, const StoredReport& report) {
    const QJsonObject before = JsonFields::write(JsonFields::read<StoredReport>(report.original));
    const QJsonObject now = JsonFields::write(report);
    QJsonObject json = report.original;
    for (const QString& key : before.keys() + now.keys()) {
        if (!now.contains(key))
            json.remove(key);
        else if (now[key] != before[key])
            json[key] = now[key];
    }
    writeFile(file, QJsonDocument(json).toJson());
}

void updateReport(const Folders& folders, const std::function<void(StoredReport&)>& change) {
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    StoredReport report = readReport(folders);
    change(report);
    saveReport(folders.report(), report);
}

std::optional<StoredReport> reportIfAny(const QString& wheelFolder) {
    try {
        return readReportIn(wheelFolder);
    } catch (const Error&) {
        return {};
    }
}

} // namespace wheelwright
