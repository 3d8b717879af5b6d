#include "report/export.h"

#include "base/error.h"
#include "base/files.h"
#include "base/save_file.h"
#include "base/translations.h"
#include "log/lines.h"
#include "record/build_folder.h"
#include "report/bundle.h"
#include "report/writers.h"

#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

namespace wheelwright {
namespace {

ExportInput inputFor(const ExportRequest& request, const ExportProgress& progress) {
    const QString source = isBundle(request.source) ? openBundle(request.source) : request.source;
    ExportInput input{{source, request.ranges, Scrubber(request.hidden)}, {}, progress};
    if (isBuildFolder(source)) {
        input.log.path = Folders{source}.log();
        if (request.format != ExportFormat::Text)
            input.record = BuildRecord::read(source, input.log.scrubber);
    }
    return input;
}

QStringList foldersAbove(QString path) {
    QStringList folders;
    for (; path.lastIndexOf('/') > 0; folders << path)
        path.truncate(path.lastIndexOf('/'));
    return folders;
}

// Whether `path` is a file of any build, not only the exported one. A new file in a build's folder is
// allowed, because it replaces nothing.
bool belongsToBuild(const QString& path, const QString& source) {
    const QString real = realPath(path);
    QStringList builds = foldersAbove(real) + foldersAbove(QFileInfo(path).absoluteFilePath());
    builds << source << QFileInfo(source).path();
    builds.removeIf([](const QString& folder) { return !isBuildFolder(folder); });
    for (const QString& build : std::as_const(builds)) {
        for (const QString& own : ownFiles(Folders{build})) {
            if (real == realPath(own) || (QFileInfo::exists(real) && isWithin(real, realPath(own))))
                return true;
        }
    }
    return false;
}

void writeText(const ExportInput& input, const ByteSink& write) {
    input.log.readChosen(input.progress, [&](const LogPiece& piece) {
        if (piece.isShown())
            write(piece.text.toUtf8().append(piece.ending == LogPiece::Ending::None ? "" : "\n"));
    });
}

// Shows the line from shortly before its first redaction, which may be far into a long command.
QString previewLine(const LogPiece& piece) {
    static const QRegularExpression standIn(R"(\*\*\*|user|host)");
    const qsizetype masked = piece.text.indexOf(secretMask);
    const qsizetype change = masked >= 0 ? masked : piece.text.indexOf(standIn);
    const QString shown = change > 80 ? "…" + piece.text.sliced(change - 60) : piece.text;
    return QString::number(piece.line).rightJustified(6) + "  " + withoutMiddle(shown, 1000);
}

} // namespace

void refuseAsTarget(const QString& path, const QString& source) {
    const Folders folders{source};
    for (const QString& input :
         {source, folders.log(), folders.plan(), folders.journal(), folders.machine(), folders.script()}) {
        std::error_code missing;
        if (std::filesystem::equivalent(QFile::encodeName(path).toStdString(),
                                        QFile::encodeName(input).toStdString(), missing))
            throw Error(
                Tr::tr("%1 is being exported and cannot be overwritten. Choose another file.").arg(path));
    }
    if (const QFileInfo target(path); target.exists() && !target.isFile())
        throw Error(Tr::tr("%1 is not a regular file. Choose another file.").arg(path));
    if (belongsToBuild(path, source))
        throw Error(Tr::tr("%1 is one of a build's own files. Choose another file.").arg(path));
}

const QStringList& exportFormatIds() {
    static const QStringList ids{"text", "html", "markdown", "bundle"};
    return ids;
}

void exportTo(const ExportRequest& request, QIODevice& device, const QString& name,
              const ExportProgress& progress) {
    const ByteSink write = [&](QByteArrayView bytes) {
        if (device.write(bytes.data(), bytes.size()) != bytes.size())
            throw Error(Message::tr("Cannot write %1: %2").arg(name, device.errorString()));
    };
    const auto english = request.inEnglish ? std::make_unique<InEnglish>() : nullptr;
    const ExportInput input = inputFor(request, progress);
    switch (request.format) {
    case ExportFormat::Text:
        return writeText(input, write);
    case ExportFormat::Html:
        return writeHtml(input, write);
    case ExportFormat::Markdown:
        return write(issueMarkdown(input).toUtf8());
    case ExportFormat::Bundle:
        return writeBundle(input, device, name);
    }
}

void exportToFile(const ExportRequest& request, const QString& path, const ExportProgress& progress) {
    refuseAsTarget(path, request.source);
    QSaveFile file(realPath(path)); // the resolved path is the one that was checked
    if (file.open(QIODevice::WriteOnly)) {
        exportTo(request, file, path, progress);
        if (flushAndCommit(file))
            return;
    }
    throw Error(Message::tr("Cannot write %1: %2").arg(path, file.errorString()));
}

ExportPreview previewExport(const ExportRequest& request, const ExportProgress& progress) {
    struct Enough {};

    const auto english = request.inEnglish ? std::make_unique<InEnglish>() : nullptr;
    const ExportInput input = inputFor(request, progress);
    if (request.format == ExportFormat::Markdown)
        return {issueMarkdown(input)};
    QStringList lines;
    qint64 seen = 0;
    try {
        input.log.readChosen(progress, [&](const LogPiece& piece) {
            seen += piece.end - piece.offset;
            if (lines.size() == 200 || seen > 32 * mebibyte)
                throw Enough();
            if (piece.isChanged)
                lines << previewLine(piece);
        });
    } catch (const Enough&) {
        return {lines.join('\n'), false};
    }
    return {lines.join('\n')};
}

} // namespace wheelwright
