#pragma once

#include "report/build_record.h"
#include "report/scrubbed_log.h"

#include <QIODevice>

// The writer of each format. Other code calls them through export.h.
namespace wheelwright {

using ByteSink = std::function<void(QByteArrayView)>;

struct ExportInput {
    ScrubbedLog log;
    BuildRecord record;
    ExportProgress progress;
};

void writeHtml(const ExportInput& input, const ByteSink& write);
QString issueMarkdown(const ExportInput& input);
void writeBundle(const ExportInput& input, QIODevice& device, const QString& name);

} // namespace wheelwright
