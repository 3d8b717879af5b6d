#include "steps/git_login.h"
#include "steps/tool_steps.h"

namespace wheelwright {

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
        step.actions << EmptyFolder{folder}
                     << withLoginKeptOut(
                            {.command = {"git", "clone", "--depth=1", "--branch=" + setup.fact("source.ref"),
                                         "--", repository, folder},
                             .environment = {{"GIT_TERMINAL_PROMPT", "0"}},
                             .usesNetwork = true},
                            repository);
    }
    // A patch that is switched off later must not stay in the tree.
    for (const Patch* patch : setup.patches())
        step.alsoDependsOn += patch->diff;
    return step;
}

} // namespace wheelwright
