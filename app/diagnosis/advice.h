#pragma once

#include "catalog/entries.h"

namespace wheelwright {

// A remedy for a failed build that the wizard ran. Many rules can refer to the same one.
struct Advice : Entry {
    QString remedy;
    QString commandLineRemedy;
    QStringList settings;   // keys of the plan, as in "build.jobs"
    std::optional<Fix> fix; // replaces the fix of a rule that names this advice
};

// From recipes/diagnoses/advice/.
const QList<Advice>& builtInAdvice();

} // namespace wheelwright
