#pragma once

#include "report/scrubbed_log.h"

#include <QIODevice>

// All of these block, need no display, and throw an Error for bad input or a failed write.
namespace wheelwright {

enum class ExportFormat { Text, Html, Markdown, Bundle };

// In the order of the enumeration.
const QStringList& exportFormatIds();

struct ExportRequest {
    QString source; // a log, a build folder or a bundle
    ExportFormat format = ExportFormat::Text;
    LogRanges ranges;                    // every line that overlaps a range is exported whole
    std::optional<PersonalNames> hidden; // secrets are always removed
    bool inEnglish = false;              // overrides the program's language
};

// Throws an Error where a new file at `path` would replace `source`, or a file of any build.
void refuseAsTarget(const QString& path, const QString& source);

// Writes the file atomically. It never replaces the source of the export or a build's file.
void exportToFile(const ExportRequest& request, const QString& path, const ExportProgress& progress = {});
// `name` is for messages.
void exportTo(const ExportRequest& request, QIODevice& device, const QString& name,
              const ExportProgress& progress = {});

struct ExportPreview {
    QString text; // all of the Markdown; for the other formats, the first lines in which something is hidden
    bool isComplete = true;
};

ExportPreview previewExport(const ExportRequest& request, const ExportProgress& progress = {});

} // namespace wheelwright
