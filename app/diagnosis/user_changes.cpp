#include "diagnosis/user_changes.h"

#include "base/error.h"
#include "log/plain_line.h"
#include "log/source_place.h"
#include "machine/host.h"
#include "record/source_manifest.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace wheelwright {
namespace {

// Returns the files that the line names. Those inside `source` are made relative to it.
QStringList filesNamedIn(const QString& line, const QString& source) {
    QStringList files;
    for (const SourcePlace& place : sourcePlacesIn(line)) {
        const bool isWhole = place.file.startsWith(source + '/');
        files << QDir::cleanPath(isWhole ? place.file.sliced(source.size() + 1) : place.file);
    }
    return files;
}

bool isCompilerError(const QString& line) {
    const QByteArray bytes = line.toUtf8();
    PlainLine plain;
    plain.assign(bytes);
    return plain.kind() == LineKind::CompilerError;
}

bool fetchesTool(const Diagnosis& diagnosis) {
    return diagnosis.fix && diagnosis.fix->set.values().contains(fetchTool);
}

void removeFetchFixes(LogDiagnosis& log) {
    for (Diagnosis& diagnosis : log.diagnoses) {
        if (fetchesTool(diagnosis))
            diagnosis.fix.reset();
    }
}

} // namespace

QStringList filesChangedByUser(const Folders& folders, const Plan& plan) {
    QStringList changed;
    // The runner has hashed the source before each step, so nothing need be read again.
    const auto pristine = readSourceManifest(folders.sourceManifest());
    const auto built = readSourceManifest(latestScanFile(folders));
    if (plan.source.kind != SourceKind::Folder && pristine && built)
        changed = changedFiles(*pristine, *built);
    static const QRegularExpression header(R"(^\+\+\+ [^/\s]*/([^\t\r\n]+))",
                                           QRegularExpression::MultilineOption);
    for (const QString& patch : plan.patchFiles) {
        const QString text = QFileInfo(patch).isFile() ? LocalHost().read(patch) : QString();
        for (const auto& match : header.globalMatch(text))
            changed << match.captured(1);
    }
    changed.removeIf([](const QString& file) { return file.endsWith(".pyc") || file == "dev/null"; });
    return changed;
}

void blameUserChanges(LogDiagnosis& log, const QStringList& changed, const Folders& folders,
                      const Plan& plan) {
    Diagnosis likeliest = log.diagnoses.value(0, {.isGuess = true});
    if (log.diagnoses.isEmpty() && log.firstError) {
        likeliest.evidence = log.firstError->text;
        likeliest.offset = log.firstError->offset;
    }
    if (!likeliest.isGuess && !fetchesTool(likeliest))
        return;
    const bool isUsersFolder = plan.source.kind == SourceKind::Folder;
    const QStringList named =
        filesNamedIn(likeliest.evidence, isUsersFolder ? plan.source.path : folders.source());
    const bool doesNotCompile = isCompilerError(likeliest.evidence);

    static const QRegularExpression header(R"(\.(h|hpp|cuh|inc|proto|td)$)");
    static const QRegularExpression outsideSource(R"(^(/|\.\./|external/|bazel-out/))");
    const auto culprit = std::ranges::find_first_of(named, changed);
    const QStringList headers = changed.filter(header);
    if (culprit != named.end()) {
        likeliest.cause = Tr::tr("The error is in %1, which you have edited or patched.").arg(*culprit);
    } else if (doesNotCompile && likeliest.isGuess && !headers.isEmpty()) {
        likeliest.cause = Tr::tr("The code does not compile, most likely because of your change to %1.")
                              .arg(headers.mid(0, 3).join(", "));
    } else {
        // Any file in the user's own folder may have been edited.
        if (isUsersFolder && doesNotCompile && !named.value(0).contains(outsideSource) &&
            fetchesTool(likeliest)) {
            removeFetchFixes(log);
            log.diagnoses.first().advice.prepend("check-changes");
        }
        return;
    }
    removeFetchFixes(log);
    log.diagnoses.removeIf([](const Diagnosis& diagnosis) { return diagnosis.isGuess; });
    log.diagnoses.prepend({.id = "own-change-faulty",
                           .line = likeliest.line,
                           .offset = likeliest.offset,
                           .evidence = likeliest.evidence,
                           .cause = likeliest.cause,
                           .advice = {"correct-change"}});
}

} // namespace wheelwright
