#include "machine/probes.h"

#include <QSet>

namespace wheelwright {
namespace {

struct LibraryKind {
    QString kind;
    QStringList headers;
    QStringList macros; // the version's parts
    QString sharedObject;
};

const QList<LibraryKind>& libraryKinds() {
    static const QList<LibraryKind> kinds{
        {"cuda", {"cuda.h"}, {"CUDA_VERSION"}, "libcudart"},
        // Up to 7 the numbers are in cudnn.h, from 8 in cudnn_version.h; Debian's packages add _vN.
        {"cudnn",
         {"cudnn_version.h", "cudnn_version_v*.h", "cudnn.h", "cudnn_v*.h"},
         {"CUDNN_MAJOR", "CUDNN_MINOR", "CUDNN_PATCHLEVEL"},
         "libcudnn"},
        {"cublas",
         {"cublas_api.h"},
         {"CUBLAS_VER_MAJOR", "CUBLAS_VER_MINOR", "CUBLAS_VER_PATCH", "CUBLAS_VER_BUILD"},
         "libcublas"},
        {"tensorrt",
         {"NvInferVersion.h", "NvInfer.h"},
         {"(?:NV_TENSORRT_MAJOR|TRT_MAJOR_ENTERPRISE)", "(?:NV_TENSORRT_MINOR|TRT_MINOR_ENTERPRISE)",
          "(?:NV_TENSORRT_PATCH|TRT_PATCH_ENTERPRISE)"},
         "libnvinfer"},
        {"nccl", {"nccl.h"}, {"NCCL_MAJOR", "NCCL_MINOR", "NCCL_PATCH"}, "libnccl"},
        {"rocm",
         {"rocm-core/rocm_version.h", "rocm_version.h"},
         {"ROCM_VERSION_MAJOR", "ROCM_VERSION_MINOR", "ROCM_VERSION_PATCH"},
         "libamdhip64"},
    };
    return kinds;
}

QStringList prefixes(const Host& host, QStringList patterns) {
    patterns << "/usr/local/cuda-*"
             << "/opt/cuda-*"
             << "/opt/rocm-*"
             << "/usr/local/cuda"
             << "/opt/cuda"
             << "/opt/rocm";
    for (const char* name : {"CUDA_HOME", "CUDA_PATH", "ROCM_PATH", "CONDA_PREFIX"})
        patterns << host.variable(name);
    patterns << host.canonical(host.findProgram("nvcc")).section('/', 0, -3) << "/usr"
             << "/usr/local"
             << "/usr/local/cudnn*"
             << "/usr/local/nccl*"
             << "/usr/local/TensorRT*"
             << "/opt/TensorRT*";
    QStringList found;
    for (const QString& path : host.glob(patterns))
        found << host.canonical(path);
    found.removeDuplicates();
    return found;
}

QString headerVersion(const QString& header, const LibraryKind& kind) {
    QStringList parts;
    for (const QString& macro : kind.macros) {
        const QString part = capture(header, R"(^#\s*define\s+)" + macro + R"(\s+(\d+))");
        if (part.isEmpty())
            break;
        parts << part;
    }
    if (kind.kind == "cuda" && !parts.isEmpty()) // 10010 is 10.1
        return QString("%1.%2").arg(parts[0].toInt() / 1000).arg(parts[0].toInt() % 1000 / 10);
    return parts.join('.');
}

QStringList filesUnder(const Host& host, const QString& prefix, const QStringList& folders,
                       const QStringList& names) {
    QStringList patterns;
    for (const QString& folder : folders) {
        for (const QString& name : names)
            patterns << prefix + '/' + folder + '/' + name;
    }
    return host.glob(patterns);
}

QString sharedObjectOf(const Host& host, const Library& library, const QString& name) {
    const QString file = name + ".so." + library.version.section('.', 0, 0) + '*';
    // Beside the header first: a toolkit can hold several targets.
    const QStringList beside = host.glob({library.header.section('/', 0, -3) + "/lib/" + file});
    const QStringList usual =
        filesUnder(host, library.path, {"lib64", "lib/*-linux-gnu", "lib", "targets/*/lib"}, {file});
    return (library.header.contains("/targets/") ? beside + usual : usual).value(0);
}

} // namespace

QList<Library> probeLibraries(const Host& host, const QStringList& extraPrefixes) {
    QList<Library> libraries;
    QSet<QString> seen;
    const QStringList includeFolders{"include", "include/*-linux-gnu", "include/cuda", "targets/*/include"};
    for (const QString& prefix : prefixes(host, extraPrefixes)) {
        for (const LibraryKind& kind : libraryKinds()) {
            // conda and driver packages bring cuda.h without a toolkit.
            if (kind.kind == "cuda" && !host.isProgram(prefix + "/bin/nvcc"))
                continue;
            for (const QString& header : filesUnder(host, prefix, includeFolders, kind.headers)) {
                Library library{kind.kind, headerVersion(host.read(header), kind), prefix, header};
                const QString identity = kind.kind + library.version + prefix;
                if (library.version.isEmpty() || seen.contains(identity))
                    continue;
                seen << identity;
                const QString sharedObject = sharedObjectOf(host, library, kind.sharedObject);
                library.lib = sharedObject.section('/', 0, -2);
                // The run-time package can be upgraded without its header, and it is what gets loaded.
                const QString loaded =
                    capture(host.canonical(sharedObject), R"(libcublas\.so\.(\d+\.\d+\.[\d.]+)$)");
                if (!loaded.isEmpty())
                    library.version = loaded;
                libraries << library;
            }
        }
    }
    return libraries;
}

} // namespace wheelwright
