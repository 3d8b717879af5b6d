#include "machine/probes.h"

#include <QRegularExpression>

namespace wheelwright {
namespace {

// Debian's and the installer's `bazel` is a script that obeys .bazelversion, and refuses to run when
// it lacks that version. The program that it would start by default lies beside it.
QString behindWrapper(const Host& host, const QString& path) {
    const QString text = host.read(path);
    if (!text.startsWith("#!") || !text.contains(".bazelversion"))
        return path;
    const QString folder = host.canonical(path).section('/', 0, -2);
    static const QRegularExpression program(R"(/bazel-(real|\d.*)$)");
    const QStringList beside = host.glob({folder + "/bazel-*"}).filter(program);
    return beside.isEmpty() ? path : beside.last();
}

QString askVersion(const Host& host, const QString& program) {
    const QString number = R"((\d[\d.]*\d))";
    const QString reply = host.run(program, {"--version"}).text;
    // Debian's Bazel does not know its version, so the package manager is asked.
    if (reply.contains("no_version") && host.canonical(program).startsWith("/usr/bin/"))
        return capture(host.run(host.findProgram("dpkg-query"), {"--show", "bazel-bootstrap"}).text,
                       '\t' + number);
    // An old Bazel has only the `version` command, for which it must unpack itself and start Java.
    if (reply.contains("--version") || reply.contains("Usage:"))
        return capture(host.run(program, {"--batch", "version"}, 8).text, "^Build label: " + number);
    return capture(reply, "^bazel " + number);
}

} // namespace

QString bazelVersionIn(const QString& text) {
    return capture(text, R"(^(\d[\w.-]*))");
}

std::optional<Bazel> inspectBazel(const Host& host, const QString& path) {
    if (!host.isProgram(path))
        return std::nullopt;
    // Bazelisk is never run, because asking for its version makes it download a Bazel.
    if (host.canonical(path).section('/', -1).contains("bazelisk") ||
        host.read(path).contains("BAZELISK_HOME"))
        return Bazel{.path = path, .program = path, .isBazelisk = true};

    const QString program = behindWrapper(host, path);
    const QString version = askVersion(host, program);
    if (version.isEmpty())
        return std::nullopt;
    return Bazel{.version = version, .path = path, .program = program};
}

QList<Bazel> probeBazels(const Host& host) {
    const QString home = host.variable("HOME");
    QStringList patterns;
    for (const QString& folder : host.searchPath() + QStringList{home + "/bin", home + "/.local/bin",
                                                                 "/opt/*/bin", "/opt/*/bazel/bin"})
        patterns << folder + "/bazel*";
    static const QRegularExpression bazelName(R"(/(bazel|bazelisk|bazel-\d[\d.]*(-linux-\w+)?)$)");
    const auto identity = [&](const QString& path) { return host.canonical(behindWrapper(host, path)); };
    return inspectAll(host, distinct(host.glob(patterns).filter(bazelName), identity), inspectBazel);
}

} // namespace wheelwright
