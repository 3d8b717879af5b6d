#include "base/error.h"
#include "machine/probes.h"

#include <QRegularExpression>

namespace wheelwright {
namespace {

ProgramOutput predefinedMacros(const Host& host, const QString& path, const QStringList& flags) {
    return host.run(path, flags + QStringList{"-x", "c++", "-dM", "-E", "/dev/null"});
}

// The flags to try for this CPU, best first. An old GCC may not know the CPU that it runs on.
QStringList nativeCandidates(const QString& macros) {
    if (macros.contains("__powerpc64__"))
        return {"-mcpu=native", "-mcpu=power8"};
    if (macros.contains("__aarch64__"))
        return {"-mcpu=native", "-march=native", "-march=armv8-a"};
    return {"-march=native", "-march=x86-64"};
}

QString cxxBeside(const Host& host, const QString& path) {
    const QString folder = path.section('/', 0, -2);
    QString name = path.section('/', -1);
    if (name.contains("++"))
        return path;
    name = name == "cc" ? "c++" : name.replace("gcc", "g++").replace("clang", "clang++");
    return host.isProgram(folder + '/' + name) ? folder + '/' + name : path;
}

} // namespace

std::optional<Compiler> inspectCompiler(const Host& host, const QString& path) {
    // On x86-64 this one run nearly always tells everything.
    const QString usualFlag = "-march=native";
    const ProgramOutput withUsualFlag = predefinedMacros(host, path, {usualFlag});
    if (withUsualFlag.timedOut)
        return std::nullopt;
    const ProgramOutput output = withUsualFlag.succeeded ? withUsualFlag : predefinedMacros(host, path, {});
    const auto macro = [&](const QString& name) {
        return capture(output.text, "^#define " + name + R"( (\d+))");
    };
    if (!output.succeeded || macro("__GNUC__").isEmpty())
        return std::nullopt;

    Compiler compiler{.path = path, .cxx = cxxBeside(host, path)};
    if (macro("__clang_major__").isEmpty()) {
        compiler.family = "gcc";
        compiler.version =
            macro("__GNUC__") + '.' + macro("__GNUC_MINOR__") + '.' + macro("__GNUC_PATCHLEVEL__");
    } else {
        compiler.family = "clang";
        compiler.version =
            macro("__clang_major__") + '.' + macro("__clang_minor__") + '.' + macro("__clang_patchlevel__");
        const ProgramOutput withLld = host.run(path, {"-fuse-ld=lld", "-Wl,--version"});
        compiler.lacksLld = !withLld.succeeded && !withLld.timedOut;
    }
    compiler.libstdcxx =
        libstdcxxVersionOf(host, host.run(path, {"-print-file-name=libstdc++.so"}).text.trimmed());
    for (const QString& flag : nativeCandidates(output.text)) {
        // The other flags are tried in a real compile, since it may be the assembler that does not know the
        // CPU.
        if (flag == usualFlag ? withUsualFlag.succeeded : tryCompilerFlags(host, path, {flag}).isEmpty()) {
            compiler.native = flag;
            break;
        }
    }
    return compiler;
}

QList<Compiler> probeCompilers(const Host& host) {
    QStringList patterns;
    const QStringList folders =
        host.searchPath() + QStringList{"/usr/lib/llvm-*/bin", "/opt/rh/*/root/usr/bin"};
    for (const QString& folder : folders) {
        if (!folder.contains("ccache")) // its links break Bazel's sandbox and nvcc
            patterns << folder + "/gcc*" << folder + "/clang*";
    }
    static const QRegularExpression compilerName(R"(/(gcc|clang)(-?\d[\d.]*)?$)");
    const auto identity = [&](const QString& path) { return host.canonical(path); };
    return inspectAll(host, distinct(host.glob(patterns).filter(compilerName), identity), inspectCompiler);
}

QString tryCompilerFlags(const Host& host, const QString& compiler, const QStringList& flags) {
    const ProgramOutput output =
        host.run(compiler, flags + QStringList{"-x", "c++", "-c", "/dev/null", "-o", "/dev/null"});
    if (output.succeeded || output.timedOut)
        return {};
    const QString complaint = capture(output.text, "(?i)^(.*(?:error|unrecognized).*)$");
    return complaint.isEmpty() ? Tr::tr("%1 failed without a message.").arg(compiler) : complaint;
}

} // namespace wheelwright
