#include "plan/kit_manifest.h"
#include "steps/git_login.h"
#include "steps/step_parts.h"
#include "steps/tool_steps.h"

#include <QCryptographicHash>

namespace wheelwright {
namespace {

// Its arguments are the commit, the repository and the folder. Storing the commit under a name brings its
// tags along, from which TensorFlow takes its version. A server may refuse a commit that is no longer a
// branch's head.
constexpr auto cloneCommit = R"(set -e
git init --quiet "$2"
cd "$2"
git remote add origin "$1"
git fetch --depth=1 origin "$0:refs/remotes/origin/pinned" || git fetch --tags origin
git checkout --quiet --detach "$0")";

QString repositoryOf(const Setup& setup) {
    const QString& named = setup.plan.source.repository;
    return named.isEmpty() ? expand(setup.catalog->download("git", setup.facts)->url, setup.facts) : named;
}

Run reaching(const QString& repository, const QStringList& command) {
    return withLoginKeptOut(
        {.command = command, .environment = {{"GIT_TERMINAL_PROMPT", "0"}}, .usesNetwork = true}, repository);
}

void addClone(Step& step, const Setup& setup) {
    const QString& commit = setup.plan.source.commit;
    const QString folder = setup.folders.source();
    if (const KitFolders kit{setup.plan.build.kit}; !kit.kit.isEmpty()) {
        const QString bare = setup.folders.requirements() + "/git";
        step.actions << EmptyFolder{bare} << Run{{"tar", "-xf", kit.gitRepository(), "--no-same-owner"}, bare}
                     << Clone{Run{{"git", "clone", "--quiet", "--config=advice.detachedHead=false", "--",
                                   bare}},
                              {},
                              folder}
                     << EmptyFolder{bare};
        return;
    }
    const QString repository = repositoryOf(setup);
    if (commit.isEmpty())
        step.actions << Clone{
            reaching(repository,
                     {"git", "clone", "--depth=1", "--branch=" + setup.fact("source.ref"), "--", repository}),
            listCommits(setup), folder};
    else
        step.actions << Clone{
            reaching(repository, {"bash", "-c", cloneCommit, commit, repository}), {}, folder};
}

} // namespace

Run listCommits(const Setup& setup) {
    const QString repository = repositoryOf(setup);
    const QString ref = setup.fact("source.ref");
    return reaching(repository, {"git", "ls-remote", "--", repository, "refs/heads/" + ref,
                                 "refs/tags/" + ref, "refs/tags/" + ref + "^{}"});
}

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
        addClone(step, setup);
    } else {
        // The user's folder may hold patches from a build with another plan.
        Run revert{{"bash", addScript(step, setup.folders.scripts(), "revert_patches.sh"),
                    patchRecords(source.path)},
                   source.path};
        for (const Patch* patch : setup.patches())
            revert.command << patchRecordName(patch->diff.toUtf8());
        step.actions << revert;
    }
    step.alsoDependsOn = source.commit; // which a clone from a kit does not spell out
    // A patch that is switched off later must not stay in the tree.
    for (const Patch* patch : setup.patches())
        step.alsoDependsOn += patch->diff;
    return step;
}

} // namespace wheelwright
