// Counts what a target needs by configuration, and says what the trial would build of it.
// Usage: bench_graph FILE [TARGET], where FILE holds the output of `bazel aquery --output=proto
// 'deps(TARGET)'`.
#include "bazel/sample.h"

#include <QTemporaryDir>

#include <fmt/format.h>

using namespace wheelwright;

int main(int argc, char* argv[]) {
    const ActionGraph graph = readActionGraph(
        argc > 1 ? argv[1] : "", argc > 2 ? argv[2] : "//tensorflow/tools/pip_package:build_pip_package");
    if (graph.actions.isEmpty()) {
        fmt::print("Give the file of an action graph that holds the target.\n");
        return 2;
    }
    const Catalog catalog = Catalog::load(QTemporaryDir().path());
    const Costs costs(Setup{.catalog = &catalog});
    QMap<QString, int> compiles;
    QSet<QString> kinds;
    qint64 work = 0;
    for (const GraphAction& action : graph.actions) {
        if (action.mnemonic == "CppCompile")
            ++compiles[action.output.section('/', 1, 1)];
        if (action.isRealWork()) {
            kinds << action.kind;
            work += costs.of(action.mnemonic, action.output);
        }
    }
    for (const auto& [configuration, count] : compiles.asKeyValueRange())
        fmt::print("{} compiles in {}\n", count, configuration.toStdString());
    const Sample sample = chooseSample(graph, costs, applying(catalog.trials, {}));
    fmt::print(
        "{} minutes of work, in {} kinds of action. The trial asks for {} outputs, which take {}% of that.\n",
        work / 60'000, kinds.size(), sample.outputs.size(), 100 * sample.work / work);
    return 0;
}
