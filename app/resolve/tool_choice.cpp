#include "resolve/tool_choice.h"

#include "base/hash.h"
#include "base/version.h"
#include "machine/probes.h"
#include "resolve/ranking.h"

namespace wheelwright {
namespace {

QString flag(bool value) {
    return value ? "1" : "0";
}

// Nothing means that the tool is to be fetched.
template <typename Tool, typename Score>
std::optional<Tool> namedOrBest(const QString& named, const QList<Tool>& installed, Score score) {
    if (named == fetchTool)
        return std::nullopt;
    const Tool* tool = best(installed, [&](const Tool& one) {
        return named.isEmpty() ? score(one) : points(one.path == named, 1);
    });
    if (tool)
        return *tool;
    return named.isEmpty() ? std::nullopt : std::optional(Tool{.path = named});
}

// What the answers demand, or nothing.
QString demandedFamily(const Setup& setup) {
    const QString question = setup.fact("TF_NEED_CUDA") == "1" ? "TF_CUDA_CLANG" : "TF_NEED_CLANG";
    if (!setup.facts.contains(question) || !setup.plan.configure.contains(question))
        return {};
    return setup.plan.configure[question] == "1" ? "clang" : "gcc";
}

int compilerScore(const Setup& setup, const QString& family, const QString& version) {
    const QString demanded = demandedFamily(setup);
    if ((!demanded.isEmpty() && demanded != family) || !inRange(version, (*setup.release)[family]))
        return 0;
    // Clang compiles CUDA itself, so nvcc's limit binds only GCC.
    if (setup.fact("TF_NEED_CUDA") == "1" && family == "gcc" &&
        inRange(version, '>' + setup.fact("cuda.max_gcc")))
        return 0;
    return 1 + points(family == (*setup.release)["compiler"], 2);
}

bool bazelBringsItsCompiler(const Setup& setup) {
    return setup.fact("option.local_compiler") == "0" || setup.fact("TF_DOWNLOAD_CLANG") == "1";
}

// Some, such as Red Hat's toolsets, do not tell. They link against the system's.
QString libstdcxxOf(const Compiler& compiler, const Machine& machine) {
    return compiler.libstdcxx.isEmpty() ? machine.system.libstdcxx : compiler.libstdcxx;
}

bool targetLacks(const Setup& setup, const QString& libstdcxx) {
    return !setup.fact("target.libstdcxx").isEmpty() && isNewer(libstdcxx, setup.fact("target.libstdcxx"));
}

bool isTooNewForTarget(const Setup& setup, const Compiler& installed, const Machine& machine) {
    return !bazelBringsItsCompiler(setup) &&
           (inRange(setup.fact("target.glibc"), '<' + machine.system.glibc) ||
            targetLacks(setup, libstdcxxOf(installed, machine)));
}

// How the results get their C++ library: "shared" from the system where they run, "static", or by an
// "rpath" from the tools folder. Nothing where the chosen compiler does not link them.
QString linkageOf(const Setup& setup, const Machine& machine) {
    const CompilerChoice& compiler = setup.compiler;
    if (bazelBringsItsCompiler(setup))
        return {};
    if (setup.fact("option.static_libstdcxx") == "1")
        return "static";
    if (!compiler.fetched || compiler.fetched->runtime.isEmpty())
        return "shared";
    if (targetLacks(setup, compiler.libstdcxx))
        return "static";
    if (!isNewer(compiler.libstdcxx, machine.system.libstdcxx))
        return "shared";
    // The build runs what it links, and this machine's library is too old for that. An rpath would stay
    // in the wheel, so it serves only a wheel that stays here.
    return setup.plan.target == Plan::Target() ? "rpath" : "static";
}

// With all prerequisites at hand, nothing has to be downloaded. But another TensorFlow, with its Keras
// and protobuf, is let into the build only by the user's own choice.
bool canLendPackages(const Setup& setup, const Python& python) {
    const bool hasTensorFlow = !python.packages.keys().filter("tensorflow").isEmpty();
    return unmetRequirements(setup, python).isEmpty() &&
           (!hasTensorFlow || python.path == setup.plan.tools.python);
}

QString recommendedEnvironment(const Setup& setup) {
    if (setup.python.fetched || !canLendPackages(setup, setup.python))
        return "isolated";
    return setup.python.kind == "venv" ? "existing" : "shared";
}

} // namespace

QString fetchedBazelFolder(const Folders& folders, const QString& version) {
    return folders.tools + "/bazel-" + version;
}

void chooseBazel(Setup& setup, const Machine& machine) {
    const FactTable& release = *setup.release;
    const QString wanted =
        machine.survey.sourceBazel.isEmpty() ? release["bazel"] : machine.survey.sourceBazel;
    const auto installed = namedOrBest(setup.plan.tools.bazel, machine.bazels, [&](const Bazel& bazel) {
        const bool accepted =
            setup.fact("release.known") == "1" && inRange(bazel.version, release["bazel_accepts"]);
        return points(bazel.version == wanted, 2) + points(accepted, 1);
    });
    setup.bazel = {installed.value_or(Bazel{.version = wanted})};
    if (setup.bazel.isBazelisk)
        setup.bazel.version = wanted;
    setup.facts["bazel.version"] = setup.bazel.version;
    if (!installed)
        setup.bazel.site = setup.catalog->download("bazel", setup.facts);
    setup.facts.insert({{"bazel.path", setup.bazel.path},
                        {"bazel.fetched", flag(!installed)},
                        {"bazel.form", setup.bazel.site ? setup.bazel.site->form : QString()}});
}

void chooseCompiler(Setup& setup, const Machine& machine) {
    CompilerChoice& choice = setup.compiler;
    const CondaCompiler* offered = best(setup.catalog->compilers, [&](const CondaCompiler& compiler) {
        const int score =
            compiler.when.holds(setup.facts) ? compilerScore(setup, compiler.family, compiler.version) : 0;
        return score + points(score > 0 && !targetLacks(setup, compiler.libstdcxx), 4);
    });
    const auto installed =
        namedOrBest(setup.plan.tools.compiler, machine.compilers, [&](const Compiler& compiler) {
            // A fetched one brings an old glibc, and can link its C++ library statically.
            if (offered && isTooNewForTarget(setup, compiler, machine))
                return 0;
            return compilerScore(setup, compiler.family, compiler.version);
        });
    if (installed) {
        choice = {*installed, nullptr, installed->path.section('/', 0, -3)};
    } else if (offered) {
        const QString prefix = setup.folders.tools + '/' + offered->id;
        choice = {{offered->family, offered->version, prefix + '/' + offered->cc, prefix + '/' + offered->cxx,
                   offered->native, offered->libstdcxx},
                  offered,
                  prefix};
    } else if (const Compiler* unsuited = best(machine.compilers, [&](const Compiler& compiler) {
                   return 1 + points(compiler.family == demandedFamily(setup), 4) +
                          points(compiler.family == "gcc", 2);
               })) {
        choice = {*unsuited, nullptr,
                  unsuited->path.section('/', 0, -3)}; // the findings say what is wrong with it
    }
    const QString linkage = linkageOf(setup, machine);
    const bool hasRuntime = choice.fetched && !choice.fetched->runtime.isEmpty() && !linkage.isEmpty();
    setup.facts.insert({{"compiler.family", choice.family},
                        {"compiler.version", choice.version},
                        {"compiler.path", choice.path},
                        {"compiler.cxx", choice.cxx},
                        {"compiler.prefix", choice.prefix},
                        {"compiler.fetched", flag(choice.fetched)},
                        {"compiler.native", choice.native},
                        {"compiler.libstdcxx", libstdcxxOf(choice, machine)},
                        {"compiler.runtime", hasRuntime ? choice.prefix + "-runtime" : QString()},
                        {"compiler.linkage", linkage}});
}

void choosePython(Setup& setup, const Machine& machine) {
    const FactTable& release = *setup.release;
    PythonChoice& choice = setup.python;
    const auto installed = namedOrBest(setup.plan.tools.python, machine.pythons, [&](const Python& python) {
        // A distribution's Python.h leans on headers that a fetched compiler's sysroot lacks.
        const bool clashes = setup.compiler.fetched && python.kind == "system";
        if (!inRange(python.version, release["python"]) || !python.hasHeaders || python.isolator.isEmpty() ||
            clashes)
            return 0;
        const bool getsTheWheel =
            python.path == setup.plan.installInto + "/bin/python" && !setup.plan.installInto.isEmpty();
        return 1 + points(getsTheWheel, 16) + points(inRange(python.version, ">=3"), 8) +
               points(inRange(python.version, release["python_fetch"]), 1) +
               points(canLendPackages(setup, python), 2);
    });
    const QString version = release["python_fetch"];
    choice = {installed.value_or(Python{version, setup.folders.tools + "/python-" + version + "/bin/python",
                                        "conda", true, inRange(version, "<3") ? "virtualenv" : "venv"}),
              !installed};
    setup.facts["python.version"] = choice.version;
    // A fetched Python serves every build, so none may install into it.
    choice.environmentKind = setup.plan.pythonEnvironment.isEmpty() || choice.fetched
                                 ? recommendedEnvironment(setup)
                                 : setup.plan.pythonEnvironment;
    const bool existing = choice.environmentKind == "existing";
    setup.facts.insert(
        {{"python.minor", versionPrefix(choice.version, 2)},
         {"python.path", choice.path},
         {"python.kind", choice.kind},
         {"python.fetched", flag(choice.fetched)},
         {"python.headers", flag(choice.hasHeaders)},
         {"python.can_isolate", flag(!choice.isolator.isEmpty())},
         {"python.environment", choice.environmentKind},
         {"python.numpy", choice.packages.value("numpy")},
         {"folder.environment", existing ? choice.path.section('/', 0, -3) : buildEnvironmentFolder(setup)},
         {"python.program", existing ? choice.path : buildEnvironmentFolder(setup) + "/bin/python"}});
}

QString specifier(const Requirement& requirement) {
    QStringList bounds;
    if (!requirement.atLeast.isEmpty())
        bounds << ">=" + requirement.atLeast;
    if (!requirement.below.isEmpty())
        bounds << '<' + requirement.below;
    return requirement.name + bounds.join(',');
}

QStringList unmetRequirements(const Setup& setup, const Python& python) {
    Facts facts = setup.facts;
    facts["python.version"] = python.version;
    QStringList unmet;
    for (const Requirement* requirement : applying(setup.catalog->requirements, facts)) {
        const auto version = python.packages.constFind(normalPackageName(requirement->name));
        const bool met = version != python.packages.cend() &&
                         !inRange(*version, '<' + requirement->atLeast) &&
                         !inRange(*version, ">=" + requirement->below);
        if (requirement->toBuild && !met)
            unmet << specifier(*requirement);
    }
    return unmet;
}

const Python* existingInstallPython(const Plan& plan, const Machine& machine) {
    const auto found = std::ranges::find(machine.pythons, plan.installInto + "/bin/python", &Python::path);
    return plan.installInto.isEmpty() || found == machine.pythons.end() ? nullptr : &*found;
}

QString buildEnvironmentFolder(const Setup& setup) {
    const PythonChoice& python = setup.python;
    return setup.folders.tools + "/environments/" + setup.plan.package + '-' + setup.plan.tensorflow + '-' +
           shortHash({python.fetched ? fetchTool : python.path, python.version, python.environmentKind});
}

} // namespace wheelwright
