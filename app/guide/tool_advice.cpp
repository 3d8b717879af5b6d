#include "guide/tool_advice.h"

#include "base/error.h"
#include "base/version.h"
#include "resolve/tool_choice.h"

#include <algorithm>

namespace wheelwright {
namespace {

QString unlessInRange(const QString& version, const QString& range) {
    return inRange(version, range) ? QString() : Tr::tr("not for this release");
}

QString noneInstalled() {
    return Tr::tr("No installed version suits this release.");
}

template <typename Tool> bool hasSuitable(const QList<Tool>& tools, const Setup& setup) {
    return std::ranges::any_of(tools, [&](const Tool& tool) { return unsuitability(tool, setup).isEmpty(); });
}

} // namespace

QString unsuitability(const Python& python, const Setup& setup) {
    const QString problem = unlessInRange(python.version, setup.fact("release.python"));
    return problem.isEmpty() && (!python.hasHeaders || python.isolator.isEmpty())
               ? Tr::tr("lacks headers or venv")
               : problem;
}

QString unsuitability(const Compiler& compiler, const Setup& setup) {
    return unlessInRange(compiler.version, setup.release->values.value(compiler.family));
}

QString unsuitability(const Bazel& bazel, const Setup& setup) {
    return bazel.isBazelisk || bazel.version == setup.fact("source.bazel")
               ? QString()
               : unlessInRange(bazel.version, setup.fact("release.bazel_accepts"));
}

QString whyPythonIsFetched(const Setup& setup, const Machine& machine) {
    if (!setup.python.fetched)
        return {};
    if (!hasSuitable(machine.pythons, setup))
        return noneInstalled();
    Setup withOwnCompiler = setup;
    withOwnCompiler.compiler.fetched = nullptr;
    return pythonFor({}, withOwnCompiler, machine).fetched
               ? Tr::tr("The target has this version, and this computer does not.")
               : Tr::tr("The compiler is fetched, and cannot read the headers of the system's Python.");
}

QString whyCompilerIsFetched(const Setup& setup, const Machine& machine) {
    if (!setup.compiler.fetched)
        return {};
    if (!hasSuitable(machine.compilers, setup))
        return noneInstalled();
    Plan forThisSystem = setup.plan;
    forThisSystem.target.glibc.clear();
    forThisSystem.target.libstdcxx.clear();
    if (forThisSystem != setup.plan &&
        !resolve(forThisSystem, machine, *setup.catalog, setup.folders).compiler.fetched)
        return Tr::tr("The installed compiler's output would not load on the target's older system.");
    return setup.fact("TF_NEED_CUDA") == "1" ? Tr::tr("No installed compiler suits this CUDA version.")
                                             : Tr::tr("No installed compiler suits your answers.");
}

QString whyBazelIsFetched(const Setup& setup) {
    return setup.bazel.site ? noneInstalled() : QString();
}

PythonChoice pythonFor(const QString& version, Setup setup, const Machine& machine) {
    setup.plan.tools.python = version;
    choosePython(setup, machine);
    return setup.python;
}

} // namespace wheelwright
