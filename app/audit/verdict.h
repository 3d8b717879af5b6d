#pragma once

#include "audit/evidence.h"
#include "audit/trial.h"

namespace wheelwright {

struct Audit {
    WheelScan scan;
    Trial trial;
    Verdict verdict = Verdict::Suspect;
    QList<Evidence> evidence; // the most severe first
};

Audit judge(const WheelScan& scan, const Trial& trial);

QString verdictId(Verdict verdict);
Verdict verdictFromId(const QString& id);

} // namespace wheelwright
