#include "resolve/toolkit_choice.h"

#include "base/version.h"
#include "resolve/answers.h"
#include "resolve/cuda_limits.h"
#include "resolve/ranking.h"

#include <QDir>

namespace wheelwright {
namespace {

// The compute capabilities that the plan lists, or else those of the GPUs.
QStringList capabilitiesToServe(const Setup& setup) {
    const QString prefix = setup.fact("release.hermetic_cuda") == "1" ? "HERMETIC" : "TF";
    return capabilitiesIn(
        setup.plan.configure.value(prefix + "_CUDA_COMPUTE_CAPABILITIES", setup.fact("gpu.capabilities")));
}

// From 0 to 7: how well that version of CUDA suits the GPUs and the driver.
int fitness(const Setup& setup, const QString& cuda) {
    const CudaLimits limits(*setup.catalog, cuda);
    const QStringList capabilities = capabilitiesToServe(setup);
    return points(limits.servesAny(capabilities), 4) +
           points(limits.runsOn(setup.fact("driver.version")), 2) + points(limits.servesAll(capabilities), 1);
}

void addToolkitLimits(Setup& setup, const QString& version) {
    const CudaLimits limits(*setup.catalog, version);
    const QString desktop = limits["desktop_capability"];
    setup.facts.insert({{"cuda.version", versionPrefix(version, 2)},
                        {"cuda.driver", limits["driver"]},
                        {"cuda.driver_floor", limits["driver_floor"]},
                        {"cuda.max_gcc", limits["max_gcc"]},
                        {"cuda.max_clang", limits["max_clang"]},
                        {"cuda.min_capability", limits["min_capability"]},
                        {"cuda.max_capability", limits["max_capability"]},
                        {"cuda.desktop_capability", desktop.isEmpty() ? limits["max_capability"] : desktop}});
}

// `cudaPath` is the folder of the chosen CUDA toolkit, if there is one.
const Library* chooseLibrary(const Setup& setup, const Machine& machine, const QString& kind,
                             const QString& cudaPath = {}) {
    const QStringList named = libraryFoldersIn(setup.plan);
    const QString answered = setup.plan.configure.value("TF_" + kind.toUpper() + "_VERSION");
    const FactTable& release = *setup.release;
    const auto inOtherToolkit = [&](const Library& library) {
        return kind != "cuda" && library.path != cudaPath && library.path != "/usr" &&
               best(machine.libraries, [&](const Library& one) {
                   return points(one.kind == "cuda" && one.path == library.path, 1);
               });
    };
    return best(machine.libraries, [&](const Library& library) {
        const bool isNamed = named.contains(library.path) || named.contains(library.lib);
        if (library.kind != kind || (inOtherToolkit(library) && !isNamed))
            return 0;
        return 1 + points(isNamed, 256) + points(inRange(library.version, answered), 128) +
               points(inRange(library.version, release.values.value(kind + "_accepts")), 64) +
               (kind == "cuda" ? 8 * fitness(setup, library.version) : 0) +
               points(library.path == cudaPath, 4) +
               points(inRange(library.version, release.values.value(kind)), 2);
    });
}

// Another cuDNN whose library has the same file name, where the loader may look first.
QString conflictingCudnn(const Library& cudnn, const QString& cudaPath, const Machine& machine) {
    const Library* conflicting = best(machine.libraries, [&](const Library& other) {
        return points(other.kind == cudnn.kind && other.version != cudnn.version && !other.lib.isEmpty() &&
                          other.lib != cudnn.lib && inRange(other.version, versionPrefix(cudnn.version, 1)) &&
                          (other.path == "/usr" || other.path == cudaPath),
                      1);
    });
    return conflicting ? conflicting->lib : QString();
}

void addLibraryFacts(Setup& setup, const Library& library) {
    const auto add = [&](LibraryKey key, const QString& value) {
        setup.facts.setByName(library.kind + '.' + key.text(), value);
    };
    add("version", library.version);
    add("major", versionPrefix(library.version, 1));
    add("path", library.path);
    add("header", library.header);
    add("lib", library.lib);
    if (library.kind == "cuda")
        addToolkitLimits(setup, library.version);
}

void useInstalledLibraries(Setup& setup, const Machine& machine) {
    QStringList paths;
    QString cudaPath;
    for (const QString kind : {"cuda", "cudnn", "nccl", "tensorrt", "cublas"}) {
        const Library* library = chooseLibrary(setup, machine, kind, cudaPath);
        if (!library)
            continue;
        addLibraryFacts(setup, *library);
        if (kind == "cuda")
            cudaPath = library->path;
        if (kind == "cudnn")
            setup.facts.insert("cudnn.rival", conflictingCudnn(*library, cudaPath, machine));
        if (kind != "cublas")
            paths << library->path;
    }
    paths.removeDuplicates();
    setup.facts.insert("cuda.paths", paths.join(','));
}

void useFetchedToolkit(Setup& setup, const Toolkit& toolkit) {
    const QString path = setup.folders.tools + '/' + toolkit.id + "/toolkit";
    addLibraryFacts(setup, {"cuda", toolkit.cuda, path, path + "/include/cuda.h", path + "/lib64"});
    addLibraryFacts(setup,
                    {"cudnn", toolkit.cudnn, path, path + "/include/cudnn_version.h", path + "/lib64"});
    setup.facts.insert({{"cuda.paths", path}, {"cuda.fetched", "1"}, {"cuda.offered", "1"}});
    setup.toolkit = findById(setup.catalog->toolkits, toolkit.id);
}

void chooseDownloadedToolkit(Setup& setup, const QList<Toolkit>& offered) {
    const FactTable& release = *setup.release;
    const QString cuda = setup.plan.configure.value("HERMETIC_CUDA_VERSION");
    const QString cudnn = setup.plan.configure.value("HERMETIC_CUDNN_VERSION");
    const Toolkit* chosen = best(offered, [&](const Toolkit& one) {
        return points(cuda.isEmpty() || inRange(cuda, versionPrefix(one.cuda, 2)),
                      1 + fitness(setup, one.cuda));
    });
    const Toolkit toolkit = chosen ? *chosen : Toolkit{{}, release["cuda"], release["cudnn"]};
    const bool isReleasesOwn = toolkit.cuda == release["cuda"];
    addToolkitLimits(setup, cuda.isEmpty() ? toolkit.cuda : cuda);
    setup.facts.insert({{"cudnn.version", cudnn.isEmpty() ? toolkit.cudnn : cudnn},
                        {"cuda.offered", chosen ? "1" : "0"},
                        {"cuda.download", isReleasesOwn ? QString() : toolkit.cuda},
                        {"cudnn.download", isReleasesOwn ? QString() : toolkit.cudnn}});
}

// A plan that names a folder, or needs an installed TensorRT or NCCL, asks for the machine's own libraries.
bool planAllows(const Plan& plan, const Toolkit& toolkit) {
    const auto agrees = [&](const QString& name, const QString& version) {
        return plan.configure.value(name).isEmpty() || inRange(version, plan.configure[name]);
    };
    return libraryFoldersIn(plan).isEmpty() && plan.configure.value("TF_NEED_TENSORRT") != "1" &&
           plan.configure.value("TF_NCCL_VERSION").isEmpty() && agrees("TF_CUDA_VERSION", toolkit.cuda) &&
           agrees("TF_CUDNN_VERSION", toolkit.cudnn);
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

QList<Toolkit> offeredToolkits(const Catalog& catalog, const FactTable& release, const QString& arch) {
    const Facts facts{{"tensorflow", release["latest"]},
                      {"arch", arch},
                      {"release.cuda", release["cuda"]},
                      {"release.cudnn", release["cudnn"]},
                      {"release.hermetic_cuda", release["hermetic_cuda"]}};
    QList<Toolkit> offered;
    for (const Toolkit* toolkit : applying(catalog.toolkits, facts)) {
        offered << *toolkit;
        offered.last().cuda = expand(toolkit->cuda, facts);
        offered.last().cudnn = expand(toolkit->cudnn, facts);
    }
    return offered;
}

bool releaseAcceptsToolkit(const Setup& setup) {
    return inRange(setup.fact("cuda.version"), (*setup.release)["cuda_accepts"]) &&
           inRange(setup.fact("cudnn.version"), (*setup.release)["cudnn_accepts"]);
}

void chooseToolkit(Setup& setup, const Machine& machine) {
    if (const Library* rocm = chooseLibrary(setup, machine, "rocm"))
        addLibraryFacts(setup, *rocm);
    const QList<Toolkit> offered = offeredToolkits(*setup.catalog, *setup.release, setup.fact("arch"));
    if (setup.fact("release.hermetic_cuda") == "1") {
        chooseDownloadedToolkit(setup, offered);
        return;
    }
    Setup withInstalled = setup;
    useInstalledLibraries(withInstalled, machine);
    withInstalled.facts.finish(FactStage::Toolkit);
    // A distribution's toolkit is spread over /usr, where TensorFlow's rules do not find all of it.
    const int toBeat = points(releaseAcceptsToolkit(withInstalled),
                              2 * fitness(setup, withInstalled.fact("cuda.version")) +
                                  points(withInstalled.fact("cuda.path") != "/usr", 1));
    const Toolkit* better = best(offered, [&](const Toolkit& one) {
        const int score = 2 * fitness(setup, one.cuda) + 1;
        return points(!one.packages.isEmpty() && planAllows(setup.plan, one) && score > toBeat, score);
    });
    if (better)
        useFetchedToolkit(setup, *better);
    else
        setup = withInstalled;
}

} // namespace wheelwright
