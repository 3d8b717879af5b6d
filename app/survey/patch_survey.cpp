#include "survey/patch_survey.h"

#include "base/error.h"
#include "base/files.h"
#include "base/units.h"
#include "resolve/own_patches.h"

#include <QTemporaryFile>

#include <algorithm>

namespace wheelwright {
namespace {

PatchFile readPatchFile(const QString& path, const Host& host) {
    if (!host.state(path).isFile)
        return {.problem = Message::tr("There is no file %1.").arg(path)};
    QString diff = host.read(path); // which drops a byte order mark and carriage returns
    if (!diff.endsWith('\n'))
        diff += '\n';
    static const QRegularExpression header(R"((?m)^--- \S.*\n\+\+\+ \S.*\n@@ |^rename from |^new mode )");
    if (diff.toUtf8().size() > mebibyte)
        return {.problem = Message::tr("%1 is larger than the limit of %2.").arg(path, sizeText(mebibyte))};
    if (diff.contains(QChar::Null) || diff.contains(QChar::ReplacementCharacter))
        return {.problem = Message::tr("The patch %1 is not UTF-8 text.").arg(path)};
    if (!diff.contains(header))
        return {.problem = Message::tr("%1 is not a patch: it holds no unified diff.").arg(path)};
    return {diff};
}

// The error message of `patch`. It is empty if the diff applies to the folder or has been applied already.
QString whyPatchFails(const QString& diff, const QString& folder, const Host& host) {
    const QString program = host.findProgram("patch");
    QTemporaryFile file;
    if (program.isEmpty() || !file.open() || file.write(diff.toUtf8()) < 0 || !file.flush())
        return {}; // the build's patch step will report it
    const auto attempt = [&](const QString& direction) {
        return host.run(program, {"-p1", "--force", "--dry-run", direction, "--directory=" + folder,
                                  "--input=" + file.fileName()});
    };
    const ProgramOutput forward = attempt("--forward");
    if (forward.succeeded || forward.timedOut)
        return {};
    if (const ProgramOutput reverse = attempt("--reverse"); reverse.succeeded || reverse.timedOut)
        return {};
    const QString reason = capture(forward.text, R"(^(Hunk .* FAILED.*|can't find file.*|patch: .*))");
    return reason.isEmpty() ? forward.text.trimmed().section('\n', -1) : reason;
}

} // namespace

QMap<QString, PatchFile> surveyPatchFiles(const Setup& setup, const Host& host) {
    const QString folder = setup.plan.source.kind == SourceKind::Folder ? setup.plan.source.path : QString();
    // A patch that the build will first apply or revert may decide whether another one applies.
    QStringList others;
    for (const QString& record : folder.isEmpty() ? QStringList() : host.glob({patchRecords(folder) + "/*"}))
        others << host.read(record);
    QMap<QString, PatchFile> files;
    for (const Patch* patch : setup.patches()) {
        if (!isOwn(*patch)) {
            others << patch->diff;
            continue;
        }
        PatchFile& file = files[patch->id] = readPatchFile(patch->id, host);
        const bool standsAlone = std::ranges::none_of(
            others, [&](const QString& other) { return changeSameFile(file.diff, other); });
        others << file.diff;
        if (!file.problem.isEmpty() || folder.isEmpty() || !standsAlone || !host.state(folder).isFolder)
            continue;
        if (const QString reason = whyPatchFails(file.diff, folder, host); !reason.isEmpty())
            file.problem = Message::tr("The patch %1 does not apply to the source in %2: %3")
                               .arg(patch->id, folder, reason);
    }
    return files;
}

} // namespace wheelwright
