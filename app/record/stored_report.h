#pragma once

#include "audit/audit_report.h"
#include "audit/recheck.h"
#include "plan/folders.h"

#include <QDateTime>

#include <functional>

namespace wheelwright {

struct InstalledPackage {
    QString name;
    QString version;
};

struct RepeatedVerification {
    QDateTime time;
    QList<Verification> results;
};

struct SpeedComparison {
    QDateTime time;
    QString against; // the other environment's Python
    QList<Speedup> results;
};

// The parts of a wheel's report.json that the program reads back or changes.
struct StoredReport {
    Artifact wheel;
    QStringList installOptions;
    QList<InstalledPackage> packages;
    QString pythonVersion;
    QList<Verification> verified;
    AuditReport audit;
    std::optional<RepeatedVerification> verifiedAgain;
    std::optional<SpeedComparison> speed;
    std::optional<Artifact> repairedFrom;

    QJsonObject original; // the whole file, so that writing the report loses none of its other keys
};

// These block, and throw an Error.
StoredReport readReportIn(const QString& wheelFolder);
StoredReport readReport(const Folders& folders);
void saveReport(const QString& file, const StoredReport& report);
void updateReport(const Folders& folders, const std::function<void(StoredReport&)>& change);

// Returns nothing if the report cannot be read, since the user may have deleted it. Blocks.
std::optional<StoredReport> reportIfAny(const QString& wheelFolder);

} // namespace wheelwright
