#pragma once

#include "resolve/setup.h"

namespace wheelwright {

Answer answerTo(const Question& question, const Plan& plan, const Facts& facts);

// Why the answer cannot be used, or an empty Message. A path is checked only once survey() has looked at it.
Message problemWith(const Answer& answer, const Machine& machine);

QStringList pathsIn(const Answer& answer);

// "sm_75,6.1" gives 6.1 and 7.5, lowest first.
QStringList capabilitiesIn(const QString& answer);

QStringList wordsOf(const QString& text);

} // namespace wheelwright
