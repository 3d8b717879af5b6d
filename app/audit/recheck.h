#pragma once

#include "artifact/wheel.h"
#include "audit/progress.h"

// What can be asked of an installed wheel at any time after its build. Both block, and throw Cancelled.
namespace wheelwright {

struct Installed {
    QString python;
    QString scripts; // a folder for them that this Python can read
    QString package; // as in the plan
    QString version;
    bool usesGpus = false;
    QString archive; // A library is not installed, so its archive is verified.
};

// A run that stops early ends with the failed check "run".
QList<Verification> verifyAgain(const Installed& installed, const WorkProgress& progress);

// How many times as fast as the other environment this one is.
struct Speedup {
    QString workload;
    double seconds = 0; // for one, in the middle round
    double otherSeconds = 0;
    double ratio = 0;
    double low = 0; // the true ratio lies between these, 96 times in 100
    double high = 0;
};

// Throws an Error when either cannot compute.
QList<Speedup> compareSpeed(const Installed& installed, const QString& otherPython, WorkProgress& progress);

// Computes the speedup from the times of each round.
Speedup speedupOf(const QString& workload, const QList<double>& seconds, const QList<double>& otherSeconds);

QString describe(const Speedup& speedup);
QJsonObject toJson(const Speedup& speedup);
Speedup speedupFromJson(const QJsonObject& json);

} // namespace wheelwright
