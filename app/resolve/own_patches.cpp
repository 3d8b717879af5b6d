#include "resolve/own_patches.h"

#include "base/error.h"

#include <algorithm>

namespace wheelwright {
namespace {

QStringList distinctPatchFiles(const Plan& plan) {
    QStringList files = plan.patchFiles;
    files.removeAll({});
    files.removeDuplicates();
    return files;
}

} // namespace

QList<Patch> ownPatches(const Plan& plan, const Machine& machine) {
    QList<Patch> patches;
    for (const QString& file : distinctPatchFiles(plan))
        patches << Patch{{file}, {}, machine.survey.patchFiles.value(file).diff};
    return patches;
}

bool isOwn(const Patch& patch) {
    return patch.id.startsWith('/');
}

QList<Finding> ownPatchFindings(const Plan& plan, const Machine& machine) {
    QList<Finding> found;
    for (const QString& file : distinctPatchFiles(plan)) {
        if (const Message problem = machine.survey.patchFiles.value(file).problem; !problem.isEmpty())
            found << Finding{
                Severity::Blocker, "patch-file", problem,
                Message::tr("Correct the patch, or take it out of the plan. Make it with “git diff” at "
                            "the top of the source.")};
    }
    return found;
}

QString patchRecords(const QString& source) {
    return source + "/.tf-wheelwright-patches";
}

QStringList filesChangedBy(const QString& diff) {
    static const QRegularExpression changed(R"((?m)^\+\+\+ [^/\s]+/(\S+))");
    QStringList files;
    for (const auto& match : changed.globalMatch(diff))
        files << match.captured(1);
    return files;
}

bool changeSameFile(const QString& diff, const QString& otherDiff) {
    const QStringList others = filesChangedBy(otherDiff);
    return std::ranges::any_of(filesChangedBy(diff),
                               [&](const QString& file) { return others.contains(file); });
}

} // namespace wheelwright
