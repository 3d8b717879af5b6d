#pragma once

#include "diagnosis/diagnosis.h"
#include "report/build_record.h"
#include "report/scrubbed_log.h"

namespace wheelwright {

// What stands above the log in HTML and Markdown. It comes from scrubbed text alone, since a diagnosis may
// quote a piece of a line that would no longer be known for a secret.
struct ReportSummary {
    QString title;
    QList<ReportRow> rows;
    QList<Diagnosis> causes; // a failure that no rule knows gives one without a remedy
};

// Reads the whole log, whatever part of it is chosen, and shows each piece to `alsoSee`.
ReportSummary summarise(const ScrubbedLog& log, const BuildRecord& record, const ExportProgress& progress,
                        const ScrubbedLog::Handler& alsoSee = {});

} // namespace wheelwright
