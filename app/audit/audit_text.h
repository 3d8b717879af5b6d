#pragma once

#include "audit/audit_report.h"

// Puts an audit into words, for the window and the terminal.
namespace wheelwright {

// The verdict as a sentence. It says "fits" only if the wheel was run.
QString verdictText(const AuditReport& audit);

// How to try a wheel that could not be run here. Empty for any other wheel.
QString howToRunText(const AuditReport& audit);

// A sentence such as "It needs glibc 2.17, CUDA 10.0." Empty if the wheel needs none of these.
QString needsText(const AuditReport& audit);

QString groupTitle(const AuditReport::Group& group);

QString auditText(const AuditReport& audit);

} // namespace wheelwright
