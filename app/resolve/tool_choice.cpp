#include "resolve/tool_choice.h"

#include "base/hash.h"
#include "base/version.h"
#include "machine/probes.h"
#include "resolve/ranking.h"

#include <algorithm>

namespace wheelwright {
namespace {

QString flag(bool value) {
    return value ? "1" : "0";
}

// Returns nothing if the tool is to be fetched.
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

// If a Python already has all the prerequisites, nothing has to be downloaded. One that also has another
// TensorFlow, with its Keras and protobuf, is used that way only if the user has named it.
bool canReusePackages(const Setup& setup, const Python& python) {
    const bool hasTensorFlow = !python.packages.keys().filter("tensorflow").isEmpty();
    return unmetRequirements(setup, python).isEmpty() &&
           (!hasTensorFlow || python.path == setup.plan.tools.python);
}

// The version that the plan names, else those of the target's that the release supports, newest first.
QStringList wantedPythons(const Setup& setup) {
    if (isPythonVersion(setup.plan.tools.python))
        return {setup.plan.tools.python};
    QStringList versions = setup.fact("target.python").split(", ", Qt::SkipEmptyParts);
    versions.removeIf([&](const QString& version) { return !inRange(version, (*setup.release)["python"]); });
    std::ranges::sort(versions, isNewer);
    if (versions.size() > 1)
        versions.removeAll("2.7");
    return versions;
}

int pythonScore(const Setup& setup, const Python& python, const QStringList& wanted) {
    const FactTable& release = *setup.release;
    const bool getsTheWheel =
        python.path == setup.plan.installInto + "/bin/python" && !setup.plan.installInto.isEmpty();
    const bool isWanted = wanted.isEmpty() || std::ranges::any_of(wanted, [&](const QString& version) {
                              return inRange(python.version, version);
                          });
    const bool suits = isPythonVersion(setup.plan.tools.python)
                           ? isWanted
                           : inRange(python.version, release["python"]) && (isWanted || getsTheWheel);
    // A distribution's Python.h includes headers that a fetched compiler's sysroot lacks. Later releases
    // compile against a Python of their own.
    const bool clashes =
        setup.compiler.fetched && python.kind == "system" && inRange(setup.plan.tensorflow, "<=2.13");
    if (!suits || !python.hasHeaders || python.isolator.isEmpty() || clashes)
        return 0;
    return 1 + points(getsTheWheel, 16) + points(inRange(python.version, ">=3"), 8) +
           points(canReusePackages(setup, python), 2) +
           points(inRange(python.version, release["python_fetch"]), 1);
}

QString recommendedEnvironment(const Setup& setup) {
    if (setup.python.fetched || !canReusePackages(setup, setup.python))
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
    setup.facts.insert("bazel.version", setup.bazel.version);
    if (!installed)
        setup.bazel.site = setup.catalog->download("bazel", setup.facts);
    setup.facts.insert({{"bazel.path", setup.bazel.path},
                        {"bazel.fetched", flag(!installed)},
                        {"bazel.form", setup.bazel.site ? setup.bazel.site->form : QString()}});
}

void choosePython(Setup& setup, const Machine& machine) {
    PythonChoice& choice = setup.python;
    const QString& named = setup.plan.tools.python;
    const QStringList wanted = wantedPythons(setup);
    const auto installed =
        namedOrBest(isPythonVersion(named) ? QString() : named, machine.pythons,
                    [&](const Python& python) { return pythonScore(setup, python, wanted); });
    const QString usual = (*setup.release)["python_fetch"];
    const QString version = wanted.isEmpty() || wanted.contains(usual) ? usual : wanted.first();
    choice = {installed.value_or(Python{version, setup.folders.tools + "/python-" + version + "/bin/python",
                                        "conda", true, inRange(version, "<3") ? "virtualenv" : "venv"}),
              !installed};
    setup.facts.insert("python.version", choice.version);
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
    // Each candidate is judged by this before a Python is chosen, when the later facts have no value yet.
    Facts facts = setup.facts.withUnresolvedAsEmpty();
    facts.insert({{"python.version", python.version}, {"python.minor", versionPrefix(python.version, 2)}});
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
    return setup.folders.tools + "/environments/" + setup.fact("package") + '-' + setup.plan.tensorflow +
           '-' +
           shortHash({python.fetched ? fetchTool : python.path, python.version, python.environmentKind});
}

} // namespace wheelwright
