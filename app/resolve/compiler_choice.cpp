#include "base/version.h"
#include "resolve/ranking.h"
#include "resolve/tool_choice.h"

#include <algorithm>

namespace wheelwright {
namespace {

// Bazel downloads the release's tested Clang. ROCm's rules switch that off again.
bool isHermetic(const Setup& setup) {
    return setup.fact("option.local_compiler") == "0" && setup.fact("TF_NEED_ROCM") != "1";
}

bool bazelBringsItsCompiler(const Setup& setup) {
    return isHermetic(setup) || setup.fact("TF_DOWNLOAD_CLANG") == "1";
}

// Some compilers, such as Red Hat's toolsets, report no version. They link against the system's library.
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
// "rpath" from the tools folder. It is empty if the chosen compiler does not link them.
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

// The compiler family that the plan's answers require, if they require one.
QString demandedFamily(const Setup& setup) {
    const Plan& plan = setup.plan;
    const FactName question =
        setup.fact("TF_NEED_CUDA") == "1" ? FactName("TF_CUDA_CLANG") : FactName("TF_NEED_CLANG");
    if (isHermetic(setup) || !setup.facts.contains(question))
        return {};
    if (setup.facts.contains("option.nvcc_host") && plan.options.contains("nvcc_host"))
        return plan.options["nvcc_host"];
    if (!plan.configure.contains(question.text()))
        return {};
    return plan.configure[question.text()] == "1" ? "clang" : "gcc";
}

struct CompilerCandidate {
    CompilerChoice choice;
    bool suits = true; // it suits the release and the plan's answers
};

CompilerChoice installedChoice(const Compiler& compiler) {
    return {compiler, nullptr, compiler.path.section('/', 0, -3)};
}

CompilerChoice fetchedChoice(const Setup& setup, const CondaCompiler& offered) {
    const QString prefix = setup.folders.tools + '/' + offered.id;
    return {{offered.family, offered.version, prefix + '/' + offered.cc, prefix + '/' + offered.cxx,
             offered.native, offered.libstdcxx},
            &offered,
            prefix};
}

// The best candidate comes first.
QList<CompilerCandidate> compilerCandidates(const Setup& setup, const Machine& machine, bool onlyFetched) {
    const QString demanded = demandedFamily(setup);
    const auto suits = [&](const QString& family, const QString& version) {
        return (demanded.isEmpty() || demanded == family) &&
               inRange(version, setup.release->values.value(family));
    };
    QList<CompilerCandidate> candidates;
    for (const CondaCompiler* offered : applying(setup.catalog->compilers, setup.facts)) {
        if (suits(offered->family, offered->version))
            candidates << CompilerCandidate{fetchedChoice(setup, *offered)};
    }
    const bool canFetch = !candidates.isEmpty();
    for (const Compiler& compiler : machine.compilers) {
        // A fetched compiler brings an old glibc, and can link its C++ library statically.
        if (!canFetch || !(onlyFetched || isTooNewForTarget(setup, compiler, machine)))
            candidates << CompilerCandidate{installedChoice(compiler),
                                            suits(compiler.family, compiler.version)};
    }

    const auto preferences = applying(setup.catalog->compilerPreferences, setup.facts);
    const CompilerPreference preference =
        preferences.isEmpty() ? CompilerPreference{{}, (*setup.release)["compiler"]} : *preferences.last();
    std::ranges::stable_sort(candidates, std::greater(), [&](const CompilerCandidate& candidate) {
        const CompilerChoice& one = candidate.choice;
        if (!candidate.suits)
            return points(one.family == demanded, 2) + points(one.family == "gcc", 1);
        const bool isPreferred = one.family == preference.family;
        return 64 + points(isPreferred && preference.beforeInstalled, 8) + points(!one.fetched, 4) +
               points(!one.fetched || !targetLacks(setup, one.libstdcxx), 2) + points(isPreferred, 1);
    });
    return candidates;
}

QList<CompilerCandidate> candidatesForPlan(const Setup& setup, const Machine& machine) {
    const QString& named = setup.plan.tools.compiler;
    if (!named.isEmpty() && named != fetchTool) {
        const Compiler* found =
            best(machine.compilers, [&](const Compiler& one) { return points(one.path == named, 1); });
        return {{installedChoice(found ? *found : Compiler{.path = named})}};
    }
    // configure and Bazel want to see a compiler even where nothing is compiled with it, and any will do.
    if (isHermetic(setup) && !machine.compilers.isEmpty())
        return {{installedChoice(machine.compilers.first())}};
    const QList<CompilerCandidate> candidates = compilerCandidates(setup, machine, named == fetchTool);
    return candidates.isEmpty() ? QList<CompilerCandidate>(1) : candidates;
}

void takeCompiler(Setup& setup, const CompilerChoice& choice, const Machine& machine) {
    const auto yesOrNo = [](bool value) { return QString(value ? "1" : "0"); };
    setup.compiler = choice;
    const bool hermetic = isHermetic(setup);
    const QString linkage = linkageOf(setup, machine);
    const bool hasRuntime = choice.fetched && !choice.fetched->runtime.isEmpty() && !linkage.isEmpty();
    const bool isNamed = !setup.plan.tools.compiler.isEmpty();
    const bool isOwnChoice = isNamed && !choice.fetched && choice.path != machine.compilers.value(0).path;
    // Flags must suit the compiler that is given them.
    setup.facts.insert({{"compiler.family", hermetic ? "clang" : choice.family},
                        {"compiler.version",
                         hermetic ? (*setup.release)["tested_compiler"].section(' ', -1) : choice.version},
                        {"compiler.path", choice.path},
                        {"compiler.cxx", choice.cxx},
                        {"compiler.prefix", choice.prefix},
                        {"compiler.fetched", yesOrNo(choice.fetched)},
                        {"compiler.named", yesOrNo(isNamed)},
                        {"compiler.hermetic", yesOrNo(hermetic)},
                        {"compiler.ignored", yesOrNo(hermetic && isOwnChoice)},
                        {"compiler.lacks_lld", yesOrNo(choice.lacksLld && !hermetic)},
                        {"compiler.native", choice.native},
                        {"compiler.libstdcxx", libstdcxxOf(choice, machine)},
                        {"compiler.runtime", hasRuntime ? choice.prefix + "-runtime" : QString()},
                        {"compiler.linkage", linkage}});
    setup.facts.finish(FactStage::Compiler);
}

// Weighs the checks that object to the compiler. One that does not suit the release is taken only if that
// avoids a blocker.
int objectionsTo(const Setup& setup, bool suits) {
    int weight = points(!suits, 10);
    for (const Check& check : setup.catalog->checks) {
        if (check.severity != Severity::Note && check.when.asksAbout("compiler") &&
            check.when.holds(setup.facts))
            weight += check.severity == Severity::Blocker ? 100 : 1;
    }
    return weight;
}

} // namespace

void chooseCompiler(Setup& setup, const Machine& machine) {
    const Setup before = setup;
    const QList<CompilerCandidate> candidates = candidatesForPlan(setup, machine);
    int least = std::numeric_limits<int>::max();
    for (const CompilerCandidate& candidate : candidates) {
        Setup trial = before;
        takeCompiler(trial, candidate.choice, machine);
        resolveAfterCompiler(trial, machine);
        const int weight = candidates.size() > 1 ? objectionsTo(trial, candidate.suits) : 0;
        if (weight < least) {
            least = weight;
            setup = trial;
        }
        if (least == 0)
            return;
    }
}

} // namespace wheelwright
