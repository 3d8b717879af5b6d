#pragma once

#include "diagnosis/diagnosis.h"
#include "report/build_record.h"
#include "report/scrubbed_log.h"

namespace wheelwright {

// The summary above the log in HTML and Markdown. It is made from scrubbed text only, because a diagnosis may
// quote part of a line in which a secret could no longer be recognised.
struct ReportSummary {
    QString title;
    QList<ReportRow> rows;
    QList<Diagnosis> causes; // an unrecognised failure gives one cause with no remedy
};

// Reads the whole log, even if only a part is exported, and also passes each piece to `alsoSee`.
ReportSummary summarise(const ScrubbedLog& log, const BuildRecord& record, const ExportProgress& progress,
                        const ScrubbedLog::Handler& alsoSee = {});

} // namespace wheelwright
