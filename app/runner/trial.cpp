#include "runner/trial.h"

#include "base/files.h"
#include "bazel/sample.h"
#include "runner/notice.h"
#include "runner/progress_reporter.h"
#include "steps/steps.h"

namespace wheelwright {
namespace {

ActionGraph askForGraph(const Run& query, const Setup& setup, Performer& performer) {
    if (query.command.isEmpty())
        return {};
    const auto removeAnswer = qScopeGuard([&] { QFile::remove(query.outputFile); });
    // Bazel repeats the warnings of the download step here, and a failure only costs us the graph.
    return performer.outputOf(query) ? readActionGraph(query.outputFile, setup.package->target)
                                     : ActionGraph();
}

} // namespace

std::optional<Run> prepareTrial(const BuildSample& action, const Setup& setup, Performer& performer,
                                Journal& journal) {
    const ActionGraph graph = askForGraph(action.query, setup, performer);
    const Costs costs(setup);
    writeWorkList(workListFile(setup.folders), graph, costs);

    const QList<const TrialRule*> rules = applying(setup.catalog->trials, setup.facts);
    const Sample sample = chooseSample(graph, costs, rules);
    QStringList targets;
    if (givesActionGraph(setup)) {
        writeFile(aspectFolder(setup.folders) + "/sample.bzl",
                  sampleAspect(sample, setup.bazel.version).toUtf8());
        // Below the package's target, the aspect also finds what is built in other configurations.
        targets =
            sample.outputs.isEmpty() ? QStringList() : QStringList{setup.package->target} + sample.owners;
    } else {
        for (const TrialRule* rule : rules)
            targets += rule->targets;
    }
    targets.removeDuplicates();
    journal.record(events::SampleChosen{targets.size(), sample.outputs.size(), sample.work});
    if (targets.isEmpty()) {
        giveNotice(journal, "no-trial",
                   Message::tr("Bazel did not list this build's actions, so none could be tried first."));
        return std::nullopt;
    }
    Run build = action.build;
    build.command += targets;
    return build;
}

} // namespace wheelwright
