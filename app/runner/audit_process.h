#pragma once

#include "audit/audit_report.h"
#include "base/control.h"
#include "cpu/cpu_description.h"

// The scan maps whole libraries, gigabytes of them in a CUDA wheel. In a process of its own it
// cannot swell the runner, nor take it along when memory runs out.
namespace wheelwright {

// How the program is started as that process. It is not a public command.
inline constexpr auto auditProcessOption = "--runner-audit";

struct AuditRequest {
    QString wheel;
    CpuDescription target;
    std::optional<QStringList> trialOutput; // nothing where this machine cannot be the target
};

// `folder` takes the file that passes between the two. Throws an Error, and Stopped.
AuditReport auditInOwnProcess(const AuditRequest& request, const QString& folder, const Control& control);

// That process's work: replaces the request in `file` with the answer.
void answerAuditRequest(const QString& file);

} // namespace wheelwright
