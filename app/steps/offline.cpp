#include "steps/offline.h"

#include "plan/kit_manifest.h"

#include <QUrl>

namespace wheelwright {
namespace {

template <typename Type, typename... Types> constexpr bool isOneOf = (std::is_same_v<Type, Types> || ...);

struct KitRouter {
    KitFolders kit;

    Run routed(Run run) const {
        if (!run.usesNetwork)
            return run;
        cutOffNetwork(run);
        run.environment.insert({{"PIP_NO_INDEX", "1"},
                                {"PIP_CONFIG_FILE", "/dev/null"},
                                // As an address, because pip splits this variable at spaces.
                                {"PIP_FIND_LINKS", QUrl::fromLocalFile(kit.wheels()).toEncoded()}});
        return run;
    }

    Action operator()(const Run& run) const { return routed(run); }

    Action operator()(const Download& download) const {
        return Run{
            {"install", "-D", "-m", "644", kit.downloads() + '/' + nameInKit(download), download.file}};
    }

    Action operator()(Configure configure) const {
        configure.run = routed(configure.run);
        return configure;
    }

    Action operator()(FetchAll fetch) const {
        for (Run& run : fetch.runs)
            run = routed(run);
        return fetch;
    }

    Action operator()(const BuildSample& sample) const {
        return BuildSample{routed(sample.query), routed(sample.build)};
    }

    // These are listed, so that a new action does not compile until it is known not to bypass the kit. The
    // source step itself points a Clone at the kit, and a plan with a kit has no container.
    template <typename Local>
        requires isOneOf<Local, Extract, Clone, WriteFile, WriteLauncher, EmptyFolder, ReadBazelVersion,
                         ApplyPatch, CollectWheel, AuditWheel, PublishWheel, EnterContainer>
    Action operator()(const Local& action) const {
        return action;
    }
};

} // namespace

void cutOffNetwork(Run& run) {
    // Only later Bazels have a flag for this, and it does not reach the programs that repository rules run. A
    // name with two dots in a row cannot be looked up. Unlike a closed port, it also causes no retries.
    for (const QString name : {"http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"})
        run.environment[name] = "http://no-network..invalid:1";
    for (const QString name : {"no_proxy", "NO_PROXY", "GIT_ALLOW_PROTOCOL"})
        run.environment[name] = "none";
    run.usesNetwork = false;
}

QList<Step> takingFromKit(QList<Step> steps, const Setup& setup) {
    if (setup.plan.build.kit.isEmpty())
        return steps;
    for (Step& step : steps) {
        for (Action& action : step.actions)
            action = std::visit(KitRouter{{setup.plan.build.kit}}, std::as_const(action));
    }
    return steps;
}

QString nameInKit(const Download& download) {
    return download.file.section('/', -1);
}

} // namespace wheelwright
