#pragma once

#include "audit/trial.h"
#include "base/message.h"

namespace wheelwright {

enum class Verdict { Fits, Suspect, Crashes };

// One thing that is known, and the best verdict that it allows.
struct Ground {
    QString id;
    Verdict allows = Verdict::Fits;
    Message text;
};

struct Audit {
    WheelScan scan;
    Trial trial;
    Verdict verdict = Verdict::Suspect;
    QList<Ground> grounds; // the gravest first
};

Audit judge(const WheelScan& scan, const Trial& trial);

QString verdictId(Verdict verdict);
Verdict verdictFromId(const QString& id);

} // namespace wheelwright
