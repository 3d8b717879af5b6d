#pragma once

#include "plan/plan.h"

#include <QProcessEnvironment>

namespace wheelwright {

// Removes secrets from the plan before a build records it, using the same rules as exports.
Plan withoutSecrets(Plan plan);

// The secrets in the plan and in the variables that its tools inherit, in each form that a tool might print.
QByteArrayList
secretsGivenToTools(const Plan& plan,
                    const QProcessEnvironment& inherited = QProcessEnvironment::systemEnvironment());

} // namespace wheelwright
