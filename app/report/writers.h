#pragma once

#include "report/build_record.h"
#include "report/scrubbed_log.h"

#include <QIODevice>

// One function a format, behind export.h.
namespace wheelwright {

using ByteSink = std::function<void(QByteArrayView)>;

struct ExportMaterial {
    ScrubbedLog log;
    BuildRecord record;
    ExportProgress progress;
};

void writeHtml(const ExportMaterial& material, const ByteSink& write);
QString issueMarkdown(const ExportMaterial& material);
void writeBundle(const ExportMaterial& material, QIODevice& device, const QString& name);

// The middle goes, since Bazel's long lines often end in the cause.
QString withoutMiddle(const QString& line, qsizetype most);

} // namespace wheelwright
