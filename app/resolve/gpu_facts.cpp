#include "resolve/gpu_facts.h"

#include "base/error.h"
#include "base/version.h"
#include "resolve/answers.h"
#include "resolve/container_image.h"
#include "resolve/cuda_limits.h"
#include "resolve/ranking.h"
#include "resolve/target.h"
#include "resolve/toolkit_choice.h"

namespace wheelwright {
namespace {

QString capabilityOf(const Gpu& gpu, const Catalog& catalog) {
    if (!gpu.capability.isEmpty())
        return gpu.capability;
    const GpuModel* model =
        best(catalog.gpus, [&](const GpuModel& one) { return points(gpu.name.contains(one.names), 1); });
    return model ? model->capability : QString();
}

QStringList capabilitiesOf(const Graphics& graphics, const Catalog& catalog) {
    QStringList known;
    for (const Gpu& gpu : graphics.gpus)
        known << capabilityOf(gpu, catalog);
    return capabilitiesIn(known.join(','));
}

// Returns nothing if the build is for this machine's own GPUs.
std::optional<Graphics> graphicsOfTarget(const Setup& setup, const Machine& machine) {
    static const QRegularExpression capability(R"((?i)\A(sm_|compute_)?[\d.]+\z)");
    const Plan::Target& target = setup.plan.target;
    const bool isAnotherMachine =
        !target.flags.isEmpty() && setup.plan.configure.value("TF_NEED_CUDA") != "1";
    if (target.gpus.isEmpty() && target.driver.isEmpty() && !isAnotherMachine)
        return std::nullopt;
    const CpuDescription described = targetCpu(setup, machine);
    Graphics graphics{.driver = described.driver};
    for (const QString& gpu : described.gpus)
        graphics.gpus << (gpu.contains(capability) ? Gpu{Tr::tr("target's GPU"), gpu} : Gpu{gpu});
    return graphics;
}

// How a release could use the GPUs if nothing were installed.
struct Route {
    QString obstacle; // none, or "old", "new", "driver" or "platform"
    QString cuda;
    QString cudnn;
    bool isOffered = false;
    QString imageCuda; // of the official GPU image, where that would do
};

// Toolkits that can be fetched come first, then the tested one, and then the others that the release accepts.
QList<Route> routesOf(const FactTable& release, const Setup& setup) {
    QList<Route> routes;
    for (const Toolkit& toolkit : offeredToolkits(*setup.catalog, release, setup.fact("arch")))
        routes << Route{{}, versionPrefix(toolkit.cuda, 2), versionPrefix(toolkit.cudnn, 2), true};
    if (release["hermetic_cuda"] == "1")
        return routes;
    routes << Route{{}, release["cuda"], release["cudnn"]};
    for (const FactTable& cuda : setup.catalog->cudaVersions) {
        if (!cuda["cudnn"].isEmpty() && inRange(cuda.id, release["cuda_accepts"]))
            routes << Route{{}, cuda.id, cuda["cudnn"]};
    }
    return routes;
}

Route bestRoute(const FactTable& release, const Setup& setup) {
    const QStringList gpus = capabilitiesIn(setup.fact("gpu.capabilities"));
    const QString driver = setup.fact("driver.version");
    const auto limits = [&](const QString& version) { return CudaLimits(*setup.catalog, version); };
    const QList<Route> routes = routesOf(release, setup);
    if (routes.isEmpty())
        return {"platform", release["cuda"], release["cudnn"]};
    Route route =
        *best(routes, [&](const Route& one) { return 1 + points(limits(one.cuda).servesAny(gpus), 1); });
    const CudaLimits chosen = limits(route.cuda);
    if (!chosen.servesAny(gpus))
        route.obstacle = inRange(gpus.last(), '<' + chosen["min_capability"]) ? "old" : "new";
    else if (!chosen.runsOn(driver))
        route.obstacle = "driver";

    const Plan inImage{
        .tensorflow = release["latest"], .configure = {{"TF_NEED_CUDA", "1"}}, .container = {officialImage}};
    const QString imageCuda = containerImage(inImage, setup.fact("arch"), *setup.catalog).cuda;
    if (limits(imageCuda).servesAny(gpus) && limits(imageCuda).runsOn(driver))
        route.imageCuda = imageCuda;
    return route;
}

// The nearest release that can use the GPUs, and if possible one for which nothing must be installed by hand.
QString nearestReleaseForGpus(const Setup& setup) {
    const QList<FactTable>& releases = setup.catalog->releases;
    const int count = static_cast<int>(releases.size());
    const FactTable* nearest = best(releases, [&](const FactTable& release) {
        const Route route = bestRoute(release, setup);
        const int nearness = count - static_cast<int>(std::abs(&release - setup.release));
        return points(route.obstacle.isEmpty(),
                      nearness + points(route.isOffered || !route.imageCuda.isEmpty(), count));
    });
    return nearest && nearest != setup.release ? (*nearest)["latest"] : QString();
}

bool chosenToolkitWorks(const Setup& setup) {
    const CudaLimits limits(*setup.catalog, setup.fact("cuda.version"));
    return setup.fact("release.hermetic_cuda") != "1" && releaseAcceptsToolkit(setup) &&
           limits.servesAny(capabilitiesIn(setup.fact("gpu.capabilities"))) &&
           limits.runsOn(setup.fact("driver.version"));
}

} // namespace

void addGpuFacts(Setup& setup, const Machine& machine) {
    const Catalog& catalog = *setup.catalog;
    const std::optional<Graphics> ofTarget = graphicsOfTarget(setup, machine);
    const Graphics graphics = ofTarget.value_or(machine.graphics);
    const QStringList capabilities = capabilitiesOf(graphics, catalog);
    const Gpu* unknown =
        best(graphics.gpus, [&](const Gpu& gpu) { return points(capabilityOf(gpu, catalog).isEmpty(), 1); });
    setup.facts.insert({{"gpu.name", graphics.gpus.value(0).name},
                        {"gpu.capabilities", capabilities.join(',')},
                        {"gpu.lowest", capabilities.value(0)},
                        {"gpu.highest", capabilities.value(capabilities.size() - 1)},
                        {"gpu.unknown", unknown ? unknown->name : QString()},
                        {"gpu.of_target", ofTarget ? "1" : "0"},
                        {"gpu.local_name", machine.graphics.gpus.value(0).name},
                        {"gpu.local_capabilities", capabilitiesOf(machine.graphics, catalog).join(',')},
                        {"driver.version", graphics.driver},
                        {"driver.cuda", graphics.driverCuda}});
}

void addGpuObstacleFacts(Setup& setup) {
    const QStringList gpus = capabilitiesIn(setup.fact("gpu.capabilities"));
    const CudaLimits limits(*setup.catalog, setup.fact("cuda.version"));
    const QString highest = setup.fact("gpu.highest");
    const bool isTooNew =
        inRange(highest, '>' + limits["max_capability"]) && limits.nativeFor(highest).isEmpty();
    const Route route = bestRoute(*setup.release, setup);
    QString obstacle = route.obstacle;
    if (chosenToolkitWorks(setup))
        obstacle.clear();
    else if (obstacle.isEmpty() && setup.fact("release.hermetic_cuda") != "1")
        obstacle = "toolkit";
    // Another release is of use only where the plan does not bring its own source.
    const bool hasShorterWay = obstacle == "toolkit" && (route.isOffered || !route.imageCuda.isEmpty());
    const bool needsOtherRelease =
        !obstacle.isEmpty() && !hasShorterWay && setup.plan.source.kind == SourceKind::Release;
    setup.facts.insert({{"gpu.native", limits.nativeFor(gpus).join(',')},
                        {"gpu.too_new", isTooNew ? highest : QString()},
                        {"gpu.obstacle", obstacle},
                        {"gpu.release", needsOtherRelease ? nearestReleaseForGpus(setup) : QString()},
                        {"cuda.fetchable", route.isOffered && route.obstacle.isEmpty() ? "1" : "0"},
                        {"cuda.image", route.imageCuda},
                        {"cuda.wanted", route.cuda},
                        {"cuda.wanted_cudnn", route.cudnn},
                        {"cuda.wanted_driver", CudaLimits(*setup.catalog, route.cuda).oldestDriver()}});
}

} // namespace wheelwright
