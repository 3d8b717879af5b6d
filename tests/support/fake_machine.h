#pragma once

#include "machine/detection.h"
#include "support/sandbox.h"

namespace wheelwright {

// A machine in a folder, for the probes to look at: /proc, headers, and shell scripts as its programs.
// It starts as a bare x86-64 one with 8 cores and 32 GiB. Paths are as that machine sees them.
class FakeMachine {
public:
    FakeMachine();

    LocalHost host(std::chrono::milliseconds timeout = std::chrono::seconds(60)) const;
    Machine detect() const;
    QString outside(const QString& path) const;

    void file(const QString& path, const QString& content = {});
    void link(const QString& path, const QString& target);
    void program(const QString& path, const QString& script = "exit 0");
    void printing(const QString& path, const QString& output);
    void defines(const QString& header, const QStringList& macros);
    void variable(const QString& name, const QString& value);

    void processor(const QString& arch, int cores, const QString& cpuinfoLines);
    void memory(int totalMb, int availableMb, int swapMb = 0);
    // With the programs that every build needs.
    void distribution(const QString& packageManager, const QString& glibc, const QString& binutils);

    // `refuses` is a shell pattern for the flags that it does not know.
    void compiler(const QString& path, const QString& version, const QString& refuses = "-mnonsense");
    // `packages` is as in "numpy-1.18.5 six-1.16.0".
    void python(const QString& path, const QString& version, const QString& kind,
                const QString& packages = {});
    void bazel(const QString& path, const QString& version);

    // Each of `gpus` is as in "8119, GeForce GTX 1070". A driver too old to tell gets no `capabilities`.
    void nvidiaDriver(const QString& version, const QString& cudaCeiling, const QStringList& gpus,
                      const QStringList& capabilities = {});
    void toolkit(const QString& prefix, const QString& version);
    void cudnn(const QString& header, const QString& libFolder, const QString& version);
    void cublas(const QString& includeFolder, const QString& libFolder, const QString& version);
    void tensorrt(const QString& header, const QString& libFolder, const QString& version);

private:
    void library(const QString& header, const QStringList& macros, const QString& stem,
                 const QString& version);

    Sandbox m_root;
    QProcessEnvironment m_environment;
    QString m_arch;
};

} // namespace wheelwright
