#pragma once

#include "audit/audit_report.h"

#include <QWidget>

namespace wheelwright {

// Returns at once. It reads the wheel, and runs none of it until the user asks.
void openAuditWindow(QWidget* parent, const QString& wheel);

// Begins with a build's own audit. `python` is the one to offer for running it again.
void openAuditWindow(QWidget* parent, const QString& wheel, const AuditReport& audit, const QString& python);

} // namespace wheelwright
