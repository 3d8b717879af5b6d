#pragma once

#include "catalog/entries.h"

namespace wheelwright {

// Something to do about a failure of the wizard's own build. Many rules share each one.
struct Advice : Entry {
    QString remedy;
    QString commandLineRemedy;
    QStringList settings; // keys of the plan, as in "build.jobs"
};

// From recipes/diagnoses/advice/.
const QList<Advice>& builtInAdvice();

} // namespace wheelwright
