#include "support/fake_machine.h"

#include "base/error.h"
#include "base/files.h"
#include "base/version.h"

#include <QFileInfo>

namespace wheelwright {
namespace {

// It uses the shell's own printf, because the made-up machine's PATH has no programs on this one.
QString print(QString text) {
    return "printf '%s\\n' '" + text.replace('\'', R"('\'')") + '\'';
}

QStringList withValues(const QStringList& macros, const QString& version) {
    QStringList lines;
    for (qsizetype i = 0; i < macros.size(); ++i)
        lines << macros[i] + ' ' + version.split('.').value(i, "0");
    return lines;
}

QString asDefines(const QStringList& macros) {
    return "#define " + macros.join("\n#define ") + '\n';
}

} // namespace

FakeMachine::FakeMachine() {
    variable("HOME", "/home/ada");
    variable("PATH", "/usr/local/bin:/usr/bin");
    processor("x86_64", 8, "model name\t: Example CPU\nflags\t\t: sse2 pni ssse3 sse4_1 sse4_2 avx avx2 fma");
    memory(32768, 30720);
}

LocalHost FakeMachine::host(std::chrono::milliseconds timeout) const {
    return LocalHost(m_root.path(), m_environment, timeout);
}

Machine FakeMachine::detect() const {
    return detectMachine(host());
}

QString FakeMachine::outside(const QString& path) const {
    return m_root.path(path);
}

void FakeMachine::file(const QString& path, const QString& content) {
    m_root.write(path, content.toUtf8());
}

void FakeMachine::link(const QString& path, const QString& target) {
    makeFolder(QFileInfo(outside(path)).path());
    QFile::remove(outside(path));
    if (!QFile::link(outside(target), outside(path)))
        throw Error("Cannot make the link " + path);
}

void FakeMachine::program(const QString& path, const QString& script) {
    m_root.writeProgram(path, script.toUtf8());
}

void FakeMachine::printing(const QString& path, const QString& output) {
    program(path, print(output));
}

void FakeMachine::defines(const QString& header, const QStringList& macros) {
    file(header, "#pragma once\n" + asDefines(macros));
}

void FakeMachine::variable(const QString& name, const QString& value) {
    m_environment.insert(name, value);
}

void FakeMachine::processor(const QString& arch, int cores, const QString& cpuinfoLines) {
    m_arch = arch;
    printing("/usr/bin/uname", arch);
    QString cpuinfo;
    for (int core = 0; core < cores; ++core)
        cpuinfo += QString("processor\t: %1\n%2\n\n").arg(core).arg(cpuinfoLines);
    file("/proc/cpuinfo", cpuinfo);
}

void FakeMachine::memory(int totalMb, int availableMb, int swapMb) {
    file("/proc/meminfo", QString("MemTotal:  %1 kB\nMemFree:  1024 kB\nMemAvailable:  %2 kB\n"
                                  "SwapTotal:  %3 kB\nSwapFree:  %3 kB\n")
                              .arg(totalMb * 1024)
                              .arg(availableMb * 1024)
                              .arg(swapMb * 1024));
}

void FakeMachine::distribution(const QString& packageManager, const QString& glibc, const QString& binutils) {
    for (const QString& name :
         QStringList{packageManager, "bash", "g++", "git", "patch", "patchelf", "unzip", "zip"})
        program("/usr/bin/" + name);
    printing("/usr/bin/getconf", "glibc " + glibc);
    printing("/usr/bin/as", "GNU assembler (GNU Binutils) " + binutils);
}

void FakeMachine::compiler(const QString& path, const QString& version, const QString& refuses) {
    QStringList macros = withValues({"__GNUC__", "__GNUC_MINOR__", "__GNUC_PATCHLEVEL__"},
                                    path.contains("clang") ? "4.2.1" : version);
    if (path.contains("clang"))
        macros += withValues({"__clang_major__", "__clang_minor__", "__clang_patchlevel__"}, version);
    macros << (m_arch == "ppc64le" ? QString("__powerpc64__ 1") : "__" + m_arch + "__ 1");
    program(path, "for flag; do case $flag in " + refuses +
                      ") echo \"cc1plus: error: bad value in $flag\" >&2; exit 1;; esac; done\n" +
                      print(asDefines(macros)));
}

void FakeMachine::python(const QString& path, const QString& version, const QString& kind,
                         const QString& packages) {
    const QString isolator = inRange(version, ">=3")           ? "venv"
                             : packages.contains("virtualenv") ? "virtualenv"
                                                               : "";
    printing(path, QString("version: %1\nkind: %2\nheaders: True\nisolator: %3\npackages: %4")
                       .arg(version, kind, isolator, packages));
}

void FakeMachine::bazel(const QString& path, const QString& version) {
    if (inRange(version, ">=0.26"))
        printing(path, "bazel " + version);
    else
        program(
            path,
            "[ \"$1\" = --version ] && { echo \"Unknown Bazel startup option: '--version'.\"; exit 2; }\n" +
                print("Build label: " + version + "\nBuild time: Thu Jan 1 00:00:00 1970"));
}

void FakeMachine::nvidiaDriver(const QString& version, const QString& cudaCeiling, const QStringList& gpus,
                               const QStringList& capabilities) {
    QStringList rows;
    for (const QString& gpu : gpus)
        rows << version + ", " + gpu;
    const QString refusal = print("Field \"compute_cap\" is not a valid field to query.") + "; exit 2";
    const QString banner = "| NVIDIA-SMI " + version + "   Driver Version: " + version +
                           (cudaCeiling.isEmpty() ? QString() : "   CUDA Version: " + cudaCeiling) + " |";
    program("/usr/bin/nvidia-smi", "case $1 in\n*compute_cap*) " +
                                       (capabilities.isEmpty() ? refusal : print(capabilities.join('\n'))) +
                                       ";;\n--query-gpu=driver_version,memory.total,name) " +
                                       print(rows.join('\n')) + ";;\n'') " + print(banner) +
                                       ";;\n*) exit 2;;\nesac");
}

void FakeMachine::toolkit(const QString& prefix, const QString& version) {
    const int number = version.section('.', 0, 0).toInt() * 1000 + version.section('.', 1, 1).toInt() * 10;
    program(prefix + "/bin/nvcc");
    defines(prefix + "/include/cuda.h", {"CUDA_VERSION " + QString::number(number)});
    file(prefix + "/lib64/libcudart.so." + version);
}

void FakeMachine::library(const QString& header, const QStringList& macros, const QString& stem,
                          const QString& version) {
    defines(header, withValues(macros, version));
    file(stem + ".so." + version);
    link(stem + ".so." + versionPrefix(version, 1), stem + ".so." + version);
}

void FakeMachine::cudnn(const QString& header, const QString& libFolder, const QString& version) {
    library(header, {"CUDNN_MAJOR", "CUDNN_MINOR", "CUDNN_PATCHLEVEL"}, libFolder + "/libcudnn", version);
}

void FakeMachine::cublas(const QString& includeFolder, const QString& libFolder, const QString& version) {
    library(includeFolder + "/cublas_api.h",
            {"CUBLAS_VER_MAJOR", "CUBLAS_VER_MINOR", "CUBLAS_VER_PATCH", "CUBLAS_VER_BUILD"},
            libFolder + "/libcublas", version);
}

void FakeMachine::tensorrt(const QString& header, const QString& libFolder, const QString& version) {
    library(header, {"NV_TENSORRT_MAJOR", "NV_TENSORRT_MINOR", "NV_TENSORRT_PATCH"},
            libFolder + "/libnvinfer", version);
}

} // namespace wheelwright
