#pragma once

#include "machine/watched_programs.h"

#include <QString>

#include <span>

// The one list of the names of facts. C++ is checked against it when it is compiled, and recipes when they
// are loaded. docs/recipes.md says what each fact means.
namespace wheelwright {

// The stages of resolve(), in the order in which they run. Each fact gets its value in one of them.
enum class FactStage {
    Inputs, // what the plan, the release and the machine say without any choice being made
    Gpu,
    Toolkit,
    GpuObstacle,
    TargetSystem,
    Bazel,
    Answers,
    Compiler,
    Python,
    TargetCpu,
    InstructionSets
};

namespace factNames {

using Name = std::string_view;
using Names = std::span<const Name>;

// The keys of a [[release]] entry, of a [[cuda]] entry, and of each GPU library that was found.
inline constexpr auto releaseKeys = std::to_array<Name>({"id",
                                                         "like",
                                                         "latest",
                                                         "bazel",
                                                         "bazel_accepts",
                                                         "python",
                                                         "python_fetch",
                                                         "compiler",
                                                         "gcc",
                                                         "clang",
                                                         "tested_compiler",
                                                         "cuda",
                                                         "cudnn",
                                                         "cuda_accepts",
                                                         "cudnn_accepts",
                                                         "tensorrt_accepts",
                                                         "hermetic_cuda",
                                                         "disk_gb",
                                                         "memory_gb",
                                                         "job_memory_mb",
                                                         "work_minutes"});
inline constexpr auto cudaKeys =
    std::to_array<Name>({"id", "driver", "driver_floor", "max_gcc", "max_clang", "min_capability",
                         "max_capability", "desktop_capability", "cudnn"});
inline constexpr auto libraryKeys = std::to_array<Name>({"version", "major", "path", "header", "lib"});

inline constexpr auto plan = std::to_array<Name>(
    {"tensorflow",   "package",        "library",        "source.kind",      "source.ref",
     "source.pin",   "source.version", "source.bazel",   "build.jobs",       "build.memory_mb",
     "build.flags",  "build.distdir",  "build.kit",      "patches.disabled", "container.image",
     "folder.build", "folder.source",  "folder.scripts", "folder.staging",   "release.known",
     "word"});
inline constexpr auto machine = std::to_array<Name>(
    {"arch", "glibc", "libstdcxx", "binutils", "jdk", "cpu.flags", "cpu.cores", "memory.total_gb",
     "memory.available_gb", "memory.with_swap_gb", "swap.total_gb", "disk.free_gb"});
inline constexpr auto gpu = std::to_array<Name>({"gpu.name", "gpu.capabilities", "gpu.lowest", "gpu.highest",
                                                 "gpu.unknown", "gpu.of_target", "gpu.local_name",
                                                 "gpu.local_capabilities", "driver.version", "driver.cuda"});
inline constexpr auto toolkit =
    std::to_array<Name>({"cuda.paths", "cuda.driver", "cuda.driver_floor", "cuda.max_gcc", "cuda.max_clang",
                         "cuda.min_capability", "cuda.max_capability", "cuda.desktop_capability",
                         "cuda.fetched", "cuda.offered", "cuda.download", "cudnn.rival", "cudnn.download"});
inline constexpr auto gpuObstacle =
    std::to_array<Name>({"gpu.native", "gpu.too_new", "gpu.obstacle", "gpu.release", "cuda.fetchable",
                         "cuda.image", "cuda.wanted", "cuda.wanted_cudnn", "cuda.wanted_driver"});
inline constexpr auto targetSystem =
    std::to_array<Name>({"target.glibc", "target.libstdcxx", "target.python"});
inline constexpr auto bazel =
    std::to_array<Name>({"bazel.version", "bazel.path", "bazel.fetched", "bazel.form"});
inline constexpr auto capabilities =
    std::to_array<Name>({"capabilities.lowest", "capabilities.highest", "capabilities.names"});
inline constexpr auto compiler = std::to_array<Name>(
    {"compiler.family", "compiler.version", "compiler.path", "compiler.cxx", "compiler.prefix",
     "compiler.fetched", "compiler.native", "compiler.libstdcxx", "compiler.runtime", "compiler.linkage",
     "compiler.hermetic", "compiler.named", "compiler.ignored", "compiler.lacks_lld"});
inline constexpr auto python = std::to_array<Name>(
    {"python.version", "python.minor", "python.path", "python.kind", "python.fetched", "python.headers",
     "python.can_isolate", "python.environment", "python.numpy", "python.program", "folder.environment"});
inline constexpr auto targetCpu = std::to_array<Name>(
    {"target.given", "target.flags", "target.options", "target.sse_limit", "cpu.options", "build.shared"});
inline constexpr auto instructionSets =
    std::to_array<Name>({"sets.used", "sets.withheld", "sets.limit", "sets.spared", "cpu.exceeded",
                         "target.exceeded", "target.unused"});

// The questions and options whose answers C++ reads. The recipes define them, and a test checks that they do.
inline constexpr auto answers =
    std::to_array<Name>({"CC_OPT_FLAGS", "HERMETIC_CUDA_VERSION", "TF_CUDA_CLANG", "TF_CUDA_VERSION",
                         "TF_DOWNLOAD_CLANG", "TF_NEED_CLANG", "TF_NEED_CUDA", "TF_NEED_ROCM",
                         "option.local_compiler", "option.nvcc_host", "option.static_libstdcxx"});

// These are never facts of a Setup. Only the recipes for container images and for advice see them.
inline constexpr auto special = std::to_array<Name>({"minor", "source.changed"});

struct Group {
    FactStage stage;
    Names names;
    Name prefix; // goes before each of the names
};

inline constexpr std::array groups{Group{FactStage::Inputs, plan},
                                   Group{FactStage::Inputs, machine},
                                   Group{FactStage::Inputs, releaseKeys, "release."},
                                   Group{FactStage::Inputs, watchedProgramNames, "program."},
                                   Group{FactStage::Gpu, gpu},
                                   Group{FactStage::Toolkit, toolkit},
                                   Group{FactStage::Toolkit, libraryKeys, "cuda."},
                                   Group{FactStage::Toolkit, libraryKeys, "cudnn."},
                                   Group{FactStage::Toolkit, libraryKeys, "cublas."},
                                   Group{FactStage::Toolkit, libraryKeys, "tensorrt."},
                                   Group{FactStage::Toolkit, libraryKeys, "nccl."},
                                   Group{FactStage::Toolkit, libraryKeys, "rocm."},
                                   Group{FactStage::GpuObstacle, gpuObstacle},
                                   Group{FactStage::TargetSystem, targetSystem},
                                   Group{FactStage::Bazel, bazel},
                                   Group{FactStage::Answers, capabilities},
                                   Group{FactStage::Compiler, compiler},
                                   Group{FactStage::Python, python},
                                   Group{FactStage::TargetCpu, targetCpu},
                                   Group{FactStage::InstructionSets, instructionSets}};

constexpr bool isAmong(Name name, Names names) {
    for (const Name listed : names) {
        if (listed == name)
            return true;
    }
    return false;
}

constexpr bool isFact(Name name) {
    for (const Group& group : groups) {
        if (name.starts_with(group.prefix) && isAmong(name.substr(group.prefix.size()), group.names))
            return true;
    }
    return isAmong(name, answers) || isAmong(name, special);
}

constexpr bool isTableKey(Name name) {
    return isAmong(name, releaseKeys) || isAmong(name, cudaKeys);
}

constexpr bool isLibraryKey(Name name) {
    return isAmong(name, libraryKeys);
}

// This has no definition. Calling it stops the compiler, whose message then shows this name.
void nameIsNotListedInFactNames();

} // namespace factNames

// A string literal that compiles only if `isListed` accepts it.
template <bool (*isListed)(std::string_view)> class CheckedName {
public:
    consteval CheckedName(const char* name) : m_name(name) {
        if (!isListed(name))
            factNames::nameIsNotListedInFactNames();
    }

    QString text() const { return QString::fromLatin1(m_name); }

private:
    const char* m_name;
};

using FactName = CheckedName<factNames::isFact>;
using TableKey = CheckedName<factNames::isTableKey>;
using LibraryKey = CheckedName<factNames::isLibraryKey>;

} // namespace wheelwright
