#pragma once

#include "diagnosis/diagnosis.h"

#include <QJsonObject>

namespace wheelwright {

QJsonObject toJson(const LogDiagnosis& log);
QString diagnosisText(const LogDiagnosis& log);

} // namespace wheelwright
