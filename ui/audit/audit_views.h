#pragma once

#include "audit/audit_report.h"

#include <QTreeWidget>

namespace wheelwright {

// The verdict, its evidence, and what the wheel needs of a system.
QWidget* makeVerdictView(const AuditReport& audit);

// The instruction sets beyond the target, by library, explanation and function.
QTreeWidget* makeUsesTree(const AuditReport& audit);

} // namespace wheelwright
