#pragma once

#include "guide/guide.h"
#include "resolve/setup.h"

// What features cost, and the "smaller and quicker" preset that leaves them out.
namespace wheelwright {

// A sentence on the time that this question's feature takes here. Other questions get none.
QString featureCostText(const Setup& setup, const Guide& guide, const Question& question);

struct LeanChoice {
    const Question* question = nullptr;
    QString value;
    bool isTaken = false;
};

// Returns the answers that differ from the release's presets.
QList<LeanChoice> leanChoices(const Setup& setup, const Guide& guide);
void setLean(Plan& plan, const QList<LeanChoice>& choices, bool isLean);
QString leanSavingText(const Setup& setup, const Guide& guide);

} // namespace wheelwright
