#pragma once

#include "plan/plan.h"

#include <QProcessEnvironment>

namespace wheelwright {

// For the records that a build writes of its plan. The rules are those of the exports.
Plan withoutSecrets(Plan plan);

// Those in the plan, and in the variables that its tools inherit, in each spelling that a tool might print.
QByteArrayList
secretsGivenToTools(const Plan& plan,
                    const QProcessEnvironment& inherited = QProcessEnvironment::systemEnvironment());

} // namespace wheelwright
