#include "base/files.h"
#include "base/locations.h"
#include "machine/probes.h"

#include <QRegularExpression>

namespace wheelwright {
namespace {

QStringList candidates(const Host& host) {
    const QString home = host.variable("HOME");
    const QString pyenv =
        host.variable("PYENV_ROOT").isEmpty() ? home + "/.pyenv" : host.variable("PYENV_ROOT");
    QStringList folders = host.searchPath();
    // pyenv's shims are slow and depend on the working folder. The real interpreters are added below.
    folders.removeIf([](const QString& folder) { return folder.endsWith("/shims"); });

    QStringList prefixes{pyenv + "/versions/*", home + "/.virtualenvs/*", home + "/.conda/envs/*"};
    for (const QString& conda :
         QStringList{home + "/*conda*", home + "/miniforge*", home + "/*mamba*", "/opt/*conda*"})
        prefixes << conda << conda + "/envs/*";
    prefixes += host.read(home + "/.conda/environments.txt").split('\n', Qt::SkipEmptyParts);
    for (const QString& prefix : std::as_const(prefixes))
        folders << prefix + "/bin";

    QStringList patterns;
    for (const QString& folder : std::as_const(folders))
        patterns << folder + "/python3" << folder + "/python*";
    static const QRegularExpression interpreter(R"(/python(\d(\.\d+)?)?$)");
    QStringList paths = host.glob(patterns).filter(interpreter);
    // micromamba lists the ones that we fetched beside the user's own.
    paths.removeIf([](const QString& path) { return path.startsWith(dataFolder() + '/'); });
    return paths;
}

} // namespace

QString normalPackageName(const QString& name) {
    static const QRegularExpression separators("[-_.]+");
    return name.toLower().replace(separators, "-");
}

std::optional<Python> inspectPython(const Host& host, const QString& path) {
    static const QString script =
        QString::fromUtf8(readFile(":/resources/scripts/describe_python.py", mebibyte));
    const ProgramOutput output = host.run(path, {"-s", "-c", script});
    const auto answer = [&](const QString& key) { return capture(output.text, '^' + key + ": (.*)$"); };
    if (!output.succeeded || answer("version").isEmpty())
        return std::nullopt;

    Python python{.version = answer("version"),
                  .path = path,
                  .kind = answer("kind"),
                  .hasHeaders = answer("headers") == "True",
                  .isolator = answer("isolator")};
    for (const QString& entry : answer("packages").split(' ', Qt::SkipEmptyParts)) {
        const QString name = normalPackageName(entry.section('-', 0, 0));
        if (!python.packages.contains(name)) // earlier on sys.path wins
            python.packages[name] = entry.section('-', 1, 1);
    }
    return python;
}

QList<Python> probePythons(const Host& host) {
    // Environments share one binary, so the folder is part of an interpreter's identity.
    const auto identity = [&](const QString& path) {
        return host.canonical(path.section('/', 0, -2)) + host.canonical(path);
    };
    return inspectAll(host, distinct(candidates(host), identity), inspectPython);
}

} // namespace wheelwright
