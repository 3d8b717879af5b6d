#pragma once

#include "plan/folders.h"

#include <QJsonObject>

// The report.json that lies beside a wheel. All of these block.
namespace wheelwright {

// These throw an Error.
QJsonObject readReportIn(const QString& wheelFolder);
QJsonObject readReport(const Folders& folders);
void addToReport(const Folders& folders, const QString& key, const QJsonObject& value);

// Empty where it cannot be read: anyone may have deleted it.
QJsonObject reportIfAny(const QString& wheelFolder);

} // namespace wheelwright
