#include "resolve/readiness.h"

#include "base/error.h"
#include "machine/description.h"
#include "resolve/findings.h"
#include "resolve/ranking.h"

#include <QLocale>

namespace wheelwright {
namespace {

using State = Readiness::State;

QStringList fetchedTools(const Setup& setup) {
    QStringList tools;
    if (setup.bazel.site)
        tools << "Bazel " + setup.bazel.version;
    if (setup.python.fetched)
        tools << "Python " + setup.python.version;
    if (setup.compiler.fetched)
        tools << familyName(setup.compiler) + ' ' + setup.compiler.version;
    if (setup.fact("TF_NEED_CUDA") == "1" && setup.fact("cuda.fetched") == "1")
        tools << "CUDA " + setup.fact("cuda.version");
    return tools;
}

Readiness assess(const Setup& setup, const Machine& machine) {
    Readiness readiness{.version = setup.plan.tensorflow,
                        .detail = Tr::tr("Ready"),
                        .usesGpu = setup.fact("TF_NEED_CUDA") == "1",
                        .setup = setup};
    if (const QStringList tools = fetchedTools(setup); !tools.isEmpty()) {
        readiness.state = State::FetchesTools;
        readiness.detail = Tr::tr("Will fetch %1").arg(QLocale().createSeparatedList(tools));
    }
    for (const Finding& finding : findings(setup, machine)) {
        if (finding.id == "stock-wheel")
            readiness.stockWheel = finding.withRemedy().text();
        // Accepting NVIDIA's licence takes only a click, so it does not count.
        if (finding.severity != Severity::Blocker || finding.id == "cuda-licence" ||
            readiness.state == State::Cannot)
            continue;
        readiness.state = finding.command.isEmpty() ? State::Cannot : State::NeedsPackages;
        readiness.detail = finding.message.text();
    }
    return readiness;
}

} // namespace

QList<Readiness> assessReleases(const QString& package, const Machine& machine, const Catalog& catalog,
                                const Folders& folders, const Plan& choices) {
    QList<Readiness> all;
    for (const FactTable& release : catalog.releases) {
        Plan plan = choices;
        plan.tensorflow = release["latest"];
        plan.package = package;
        all.prepend(assess(resolve(plan, machine, catalog, folders), machine));
    }
    if (const Readiness* choice = recommendedAmong(all))
        all[choice - all.constData()].recommended = true;
    return all;
}

const Readiness* recommendedAmong(const QList<Readiness>& releases) {
    // The newest that can be built, unless only an older one can use the GPU.
    return best(releases, [](const Readiness& one) {
        return one.state == State::Cannot ? 0 : 1 + points(one.usesGpu, 2);
    });
}

} // namespace wheelwright
