#include "steps/git_login.h"
#include "steps/step_parts.h"
#include "steps/tool_steps.h"

#include <QCryptographicHash>

namespace wheelwright {

QString patchRecordName(const QByteArray& diff) {
    return QCryptographicHash::hash(diff, QCryptographicHash::Sha256).toHex() + ".patch";
}

Step sourceStep(const Setup& setup) {
    Step step{StepKind::Source};
    const Plan::Source& source = setup.plan.source;
    const QString folder = setup.folders.source();
    if (source.kind == SourceKind::Release) {
        const Download download =
            downloadFrom(*setup.catalog->download("source", setup.facts), setup.facts, setup.folders);
        step.actions << download << Extract{download.file, folder};
    } else if (source.kind == SourceKind::Archive) {
        step.actions << Extract{source.path, folder};
    } else if (source.kind == SourceKind::Git) {
        const QString repository = source.repository.isEmpty()
                                       ? expand(setup.catalog->download("git", setup.facts)->url, setup.facts)
                                       : source.repository;
        const QString ref = setup.fact("source.ref");
        const auto git = [&](const QStringList& arguments) {
            return withLoginKeptOut({.command = QStringList{"git"} + arguments,
                                     .environment = {{"GIT_TERMINAL_PROMPT", "0"}},
                                     .usesNetwork = true},
                                    repository);
        };
        step.actions << Clone{git({"clone", "--depth=1", "--branch=" + ref, "--", repository}),
                              git({"ls-remote", "--", repository, "refs/heads/" + ref, "refs/tags/" + ref,
                                   "refs/tags/" + ref + "^{}"}),
                              folder};
    } else {
        // The user's folder may hold patches from a build with another plan.
        Run revert{{"bash", addScript(step, setup.folders.scripts(), "revert_patches.sh"),
                    patchRecords(source.path)},
                   source.path};
        for (const Patch* patch : setup.patches())
            revert.command << patchRecordName(patch->diff.toUtf8());
        step.actions << revert;
    }
    // A patch that is switched off later must not stay in the tree.
    for (const Patch* patch : setup.patches())
        step.alsoDependsOn += patch->diff;
    return step;
}

} // namespace wheelwright
