#include "resolve/gpu_facts.h"

#include "base/version.h"
#include "resolve/answers.h"
#include "resolve/ranking.h"

#include <QDir>

namespace wheelwright {
namespace {

QString capabilityOf(const Gpu& gpu, const Catalog& catalog) {
    if (!gpu.capability.isEmpty())
        return gpu.capability;
    const GpuModel* model =
        best(catalog.gpus, [&](const GpuModel& one) { return points(gpu.name.contains(one.names), 1); });
    return model ? model->capability : QString();
}

void addDeviceFacts(Setup& setup, const Graphics& graphics) {
    QStringList known;
    for (const Gpu& gpu : graphics.gpus)
        known << capabilityOf(gpu, *setup.catalog);
    const QStringList capabilities = capabilitiesIn(known.join(','));
    setup.facts.insert({{"gpu.name", graphics.gpus.value(0).name},
                        {"gpu.capabilities", capabilities.join(',')},
                        {"gpu.lowest", capabilities.value(0)},
                        {"gpu.highest", capabilities.value(capabilities.size() - 1)},
                        {"driver.version", graphics.driver},
                        {"driver.cuda", graphics.driverCuda}});
}

void addToolkitLimits(Setup& setup, const QString& version) {
    setup.facts["cuda.version"] = version;
    if (const FactTable* limits = findById(setup.catalog->cudaVersions, version)) {
        for (const auto& [key, value] : limits->values.asKeyValueRange())
            setup.facts["cuda." + key] = value;
    }
}

bool driverRuns(const Setup& setup, const Library& toolkit) {
    const FactTable* limits = findById(setup.catalog->cudaVersions, toolkit.version);
    return limits && inRange(setup.fact("driver.version"), ">=" + (*limits)["driver"]);
}

const Library* chooseLibrary(const Setup& setup, const Machine& machine, const QString& kind) {
    const QStringList named = libraryFoldersIn(setup.plan);
    const QString answered = setup.plan.configure.value("TF_" + kind.toUpper() + "_VERSION");
    const FactTable& release = *setup.release;
    const auto inOtherToolkit = [&](const Library& library) {
        return kind != "cuda" && library.path != setup.fact("cuda.path") && library.path != "/usr" &&
               best(machine.libraries, [&](const Library& one) {
                   return points(one.kind == "cuda" && one.path == library.path, 1);
               });
    };
    return best(machine.libraries, [&](const Library& library) {
        const bool isNamed = named.contains(library.path) || named.contains(library.lib);
        if (library.kind != kind || (inOtherToolkit(library) && !isNamed))
            return 0;
        return 1 + points(isNamed, 64) + points(inRange(library.version, answered), 32) +
               points(inRange(library.version, release[kind + "_accepts"]), 16) +
               points(kind == "cuda" && driverRuns(setup, library), 8) +
               points(library.path == setup.fact("cuda.path"), 4) +
               points(inRange(library.version, release[kind]), 2);
    });
}

// Another cuDNN whose library has the same file name, where the loader may look first.
QString rivalOf(const Library& cudnn, const Setup& setup, const Machine& machine) {
    const Library* rival = best(machine.libraries, [&](const Library& other) {
        return points(other.kind == cudnn.kind && other.version != cudnn.version && !other.lib.isEmpty() &&
                          other.lib != cudnn.lib && inRange(other.version, versionPrefix(cudnn.version, 1)) &&
                          (other.path == "/usr" || other.path == setup.fact("cuda.path")),
                      1);
    });
    return rival ? rival->lib : QString();
}

} // namespace

QStringList libraryFoldersIn(const Plan& plan) {
    QStringList folders;
    for (const char* name : {"CUDA_TOOLKIT_PATH", "TF_CUDA_PATHS", "CUDNN_INSTALL_PATH",
                             "TENSORRT_INSTALL_PATH", "NCCL_INSTALL_PATH", "ROCM_PATH"}) {
        for (const QString& folder : plan.configure.value(name).split(',', Qt::SkipEmptyParts))
            folders << QDir::cleanPath(folder.trimmed());
    }
    return folders;
}

void addGpuFacts(Setup& setup, const Machine& machine) {
    addDeviceFacts(setup, machine.graphics);
    const FactTable& release = *setup.release;
    const bool hermetic = release["hermetic_cuda"] == "1";
    if (hermetic) {
        const auto answerOr = [&](const QString& name, const QString& preset) {
            const QString answer = setup.plan.configure.value(name);
            return answer.isEmpty() ? preset : answer;
        };
        addToolkitLimits(setup, versionPrefix(answerOr("HERMETIC_CUDA_VERSION", release["cuda"]), 2));
        setup.facts["cudnn.version"] = answerOr("HERMETIC_CUDNN_VERSION", release["cudnn"]);
    }

    QStringList paths;
    for (const QString& kind : hermetic
                                   ? QStringList{"rocm"}
                                   : QStringList{"cuda", "cudnn", "nccl", "tensorrt", "cublas", "rocm"}) {
        const Library* library = chooseLibrary(setup, machine, kind);
        if (!library)
            continue;
        setup.facts.insert({{kind + ".version", library->version},
                            {kind + ".major", versionPrefix(library->version, 1)},
                            {kind + ".path", library->path},
                            {kind + ".header", library->header},
                            {kind + ".lib", library->lib}});
        if (kind == "cuda")
            addToolkitLimits(setup, library->version);
        if (kind == "cudnn")
            setup.facts["cudnn.rival"] = rivalOf(*library, setup, machine);
        if (kind != "cublas" && kind != "rocm")
            paths << library->path;
    }
    paths.removeDuplicates();
    setup.facts["cuda.paths"] = paths.join(',');
}

} // namespace wheelwright
