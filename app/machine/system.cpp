#include "machine/probes.h"
#include "machine/watched_programs.h"

namespace wheelwright {
namespace {

QString packageManager(const Host& host) {
    for (const QString name : {"apt-get", "dnf", "yum", "pacman", "zypper"}) {
        if (!host.findProgram(name).isEmpty())
            return name.section('-', 0, 0);
    }
    return {};
}

// This reads the JDK's `release` file, since starting Java would take longer than all other probes.
QString jdkVersion(const Host& host, const QString& javac) {
    if (javac.isEmpty())
        return {};
    QString version = capture(host.read(host.canonical(javac).section('/', 0, -3) + "/release"),
                              R"re(^JAVA_VERSION="(.*)")re");
    if (version.isEmpty()) // JDK 8 may have none
        version = capture(host.run(javac, {"-version"}).text, R"(^javac (\S+))");
    return capture(version, R"(^(?:1\.)?(\d+))");
}

QString systemLibstdcxx(const Host& host) {
    const QString known = host.run("/sbin/ldconfig", {"-p"}).text;
    return libstdcxxVersionOf(host, capture(known, R"(^\s*libstdc\+\+\.so\.6 \(.*64.*\) => (.+))"));
}

} // namespace

QString libstdcxxVersionOf(const Host& host, const QString& path) {
    // The file libstdc++.so.6.0.N has the versions up to GLIBCXX_3.4.N.
    const QString last =
        path.startsWith('/') ? capture(host.canonical(path), R"(\.so\.6\.0\.(\d+)$)") : QString();
    return last.isEmpty() ? QString() : "3.4." + last;
}

const QStringList& watchedPrograms() {
    static const QStringList names = [] {
        QStringList all;
        for (const std::string_view name : watchedProgramNames)
            all << QString::fromLatin1(name.data(), static_cast<qsizetype>(name.size()));
        return all;
    }();
    return names;
}

System probeSystem(const Host& host) {
    System system;
    system.name = capture(host.read("/etc/os-release"), R"re(^PRETTY_NAME="?([^"\n]*))re");
    system.packageManager = packageManager(host);
    for (const QString& name : watchedPrograms()) {
        if (const QString path = host.findProgram(name); !path.isEmpty())
            system.programs[name] = path;
    }
    system.glibc =
        capture(host.run(host.findProgram("getconf"), {"GNU_LIBC_VERSION"}).text, R"(glibc ([\d.]+))");
    system.libstdcxx = systemLibstdcxx(host);
    system.binutils = capture(host.run(host.findProgram("as"), {"--version"}).text,
                              R"(\AGNU assembler (?:\(.*\) |version )?(\d+\.\d+))");
    system.jdk = jdkVersion(host, system.programs.value("javac"));
    return system;
}

} // namespace wheelwright
