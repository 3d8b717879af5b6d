#include "machine/container_host.h"

#include "base/shell.h"

#include <algorithm>

namespace wheelwright {

ContainerHost::ContainerHost(LocalHost outside, const QStringList& command, QStringList shared)
    : m_outside(std::move(outside)), m_shared(std::move(shared)), m_shell(command, m_outside.environment()) {
    for (const QString& line : m_shell.ask("cd / && env").text.split('\n'))
        m_environment.insert(line.section('=', 0, 0), line.section('=', 1));
}

// Shared paths are looked at from outside, because a folder that does not exist yet is not mounted.
bool ContainerHost::isShared(const QString& path) const {
    return std::ranges::any_of(m_shared,
                               [&](const QString& shared) { return (path + '/').startsWith(shared + '/'); });
}

QString ContainerHost::variable(const QString& name) const {
    return m_environment.value(name);
}

// We cannot see whether a program in there is still working, so every one gets enough time for a busy
// machine.
ProgramOutput ContainerHost::execute(const QString& program, const QStringList& arguments,
                                     int /*patience*/) const {
    return m_shell.ask("cd / && timeout -s KILL 80 " + shellWords(QStringList{program} + arguments));
}

QString ContainerHost::read(const QString& path) const {
    return isShared(path) ? m_outside.read(path)
                          : m_shell.ask("head -c 8M -- " + shellWord(path) + " 2>/dev/null").text;
}

QStringList ContainerHost::glob(const QStringList& patterns) const {
    QStringList found;
    for (const QString& pattern : patterns) {
        if (isShared(pattern)) {
            found += m_outside.glob({pattern});
            continue;
        }
        QStringList parts = pattern.split('*');
        for (QString& part : parts)
            part = shellWord(part);
        const QString loop =
            "for path in " + parts.join('*') + R"(; do [ ! -e "$path" ] || printf '%s\n' "$path"; done)";
        found += m_shell.ask(loop).text.split('\n', Qt::SkipEmptyParts);
    }
    return found;
}

// This is asked inside even for a shared path, because a link in a shared folder may lead into the image.
QString ContainerHost::canonical(const QString& path) const {
    return m_shell.ask("readlink -e -- " + shellWord(path)).text;
}

bool ContainerHost::isProgram(const QString& path) const {
    return m_shell.ask("[[ -f " + shellWord(path) + " && -x " + shellWord(path) + " ]]").succeeded;
}

PathState ContainerHost::state(const QString& path) const {
    if (isShared(path))
        return m_outside.state(path);
    const auto is = [&](const QString& test) {
        return m_shell.ask("test " + test + ' ' + shellWord(path)).succeeded;
    };
    // The image's own folders never count as writable, since what is written there ends with the container.
    return {.isFile = is("-f"), .isFolder = is("-d"), .isEmpty = glob({path + "/*"}).isEmpty()};
}

qint64 ContainerHost::freeSpace(const QString& path) const {
    return m_outside.freeSpace(path);
}

} // namespace wheelwright
