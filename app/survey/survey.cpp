#include "survey/survey.h"

#include "cpu/compiler_options.h"
#include "machine/probes.h"
#include "resolve/answers.h"
#include "resolve/ranking.h"
#include "resolve/target.h"
#include "resolve/toolkit_choice.h"

namespace wheelwright {
namespace {

template <typename Tool> const Tool* toolAt(const QList<Tool>& tools, const QString& path) {
    return best(tools, [&](const Tool& tool) { return points(tool.path == path, 1); });
}

// A tool that timed out while the machine was detected gets a second chance here.
template <typename Tool>
void addNamed(Machine& machine, QList<Tool> Machine::*tools, const QString& path, const Host& host,
              std::optional<Tool> (*inspect)(const Host&, const QString&)) {
    if (!path.startsWith('/') || toolAt(machine.*tools, path))
        return;
    const qsizetype timeoutsBefore = host.timedOut().size();
    if (const auto tool = inspect(host, path)) {
        machine.*tools << *tool;
        for (QStringList& programs : machine.timedOut)
            programs.removeAll(path);
    } else if (host.timedOut().size() > timeoutsBefore) {
        machine.timedOut["survey"] << path; // what timed out may be a program that this one wraps
    }
}

QString versionOfTree(const QString& folder, const Host& host) {
    QString declared =
        capture(host.read(folder + "/tensorflow/tf_version.bzl"), R"re(^TF_VERSION = "([\d.]+)")re");
    if (!declared.isEmpty())
        return declared;
    const QString header = host.read(folder + "/tensorflow/core/public/version.h");
    QStringList parts;
    for (const QString part : {"MAJOR", "MINOR", "PATCH"})
        parts << capture(header, "^#define TF_" + part + R"(_VERSION (\d+))");
    return parts.contains("") ? QString() : parts.join('.');
}

void addNamedLibraries(Machine& machine, const Plan& plan, const Host& host) {
    const QStringList named = libraryFoldersIn(plan);
    if (named.isEmpty())
        return;
    QStringList prefixes = named;
    for (const QString& folder : named) // some answers name a library's lib folder
        prefixes << folder.section('/', 0, -2);
    const QList<Library> found = probeLibraries(host, prefixes);
    machine.libraries = found;
    // /usr/local/cuda is a link, and must count as the toolkit that it leads to.
    for (const QString& folder : named) {
        for (Library library : found) {
            if (library.path != folder && library.path == host.canonical(folder)) {
                library.path = folder;
                machine.libraries << library;
            }
        }
    }
}

// The recipes say from which version a compiler knows a flag. If this compiler refuses the flags that were
// chosen that way, each flag is tried by itself.
QStringList flagsAcceptedByCompiler(const Setup& setup, const Host& host) {
    const auto takes = [&](const QStringList& flags) {
        return tryCompilerFlags(host, setup.compiler.path, flags).isEmpty();
    };
    const Architecture* arch = architecture(setup.fact("arch"));
    QStringList wanted = wordsOf(setup.fact("target.options"));
    if (!arch || wanted.isEmpty() || takes(wanted))
        return {};
    wanted = optionsToTry(*arch, wordsOf(setup.fact("target.flags") + ' ' + setup.fact("cpu.flags")));
    wanted.removeIf([&](const QString& flag) { return !takes({flag}); });
    return wanted;
}

} // namespace

Machine survey(Machine machine, const Plan& plan, const Catalog& catalog, const Folders& folders,
               const Host& host) {
    addNamed(machine, &Machine::compilers, plan.tools.compiler, host, inspectCompiler);
    addNamed(machine, &Machine::pythons, plan.tools.python, host, inspectPython);
    addNamed(machine, &Machine::bazels, plan.tools.bazel, host, inspectBazel);
    if (!plan.installInto.isEmpty())
        addNamed(machine, &Machine::pythons, plan.installInto + "/bin/python", host, inspectPython);
    addNamedLibraries(machine, plan, host);
    machine.disk = {folders.build, host.freeSpace(folders.build)};

    machine.survey = {};
    QStringList paths{folders.build,    folders.downloads,   folders.tools,
                      plan.source.path, plan.build.distdir,  plan.installInto,
                      plan.tools.bazel, plan.tools.compiler, plan.tools.python};
    paths << plan.remote.certificate << plan.remote.clientCertificate << plan.remote.clientKey;
    if (plan.source.kind == SourceKind::Folder) {
        machine.survey.sourceVersion = versionOfTree(plan.source.path, host);
        machine.survey.sourceBazel = bazelVersionIn(host.read(plan.source.path + "/.bazelversion"));
        paths << plan.source.path + "/configure";
    }

    Setup setup = resolve(plan, machine, catalog, folders);
    const bool canTry = !setup.compiler.fetched && setup.fact("compiler.hermetic") != "1" &&
                        !setup.compiler.version.isEmpty();
    if (canTry)
        machine.survey.knownFlags = flagsAcceptedByCompiler(setup, host);
    if (!machine.survey.knownFlags.isEmpty())
        setup = resolve(plan, machine, catalog, folders);
    for (const Answer& answer : std::as_const(setup.answers)) {
        paths += pathsIn(answer);
        if (answer.question->id == "CC_OPT_FLAGS" && canTry && problemWith(answer, machine).isEmpty())
            machine.survey.flagsComplaint =
                tryCompilerFlags(host, setup.compiler.path, wordsOf(answer.value));
    }
    for (const QString& path : std::as_const(paths)) {
        if (path.startsWith('/'))
            machine.survey.paths[path] = host.state(path);
    }
    machine.timedOut["survey"] += host.timedOut();
    return machine;
}

} // namespace wheelwright
