#include "support/sandbox.h"

#include "base/files.h"

#include <QFileInfo>

namespace wheelwright {

Sandbox::Sandbox() {
    makeFolder(path("home"));
    qputenv("HOME", QFile::encodeName(path("home")));
    for (const QByteArray kind : {"DATA", "CACHE", "CONFIG"})
        qputenv(("XDG_" + kind + "_HOME").constData(), QFile::encodeName(path("home/" + kind.toLower())));
    // The tests' tools are the distribution's, whatever else this machine has.
    qputenv("PATH", "/usr/bin:/bin");
    qunsetenv("PYENV_ROOT");
}

QString Sandbox::path(const QString& name) const {
    return QDir::cleanPath(QDir(m_folder.path()).canonicalPath() + '/' + name);
}

QString Sandbox::write(const QString& name, const QByteArray& content) const {
    makeFolder(QFileInfo(path(name)).path());
    writeFile(path(name), content);
    return path(name);
}

QString Sandbox::writeProgram(const QString& name, const QByteArray& shellScript) const {
    makeExecutable(write(name, "#!/bin/sh\n" + shellScript + '\n'));
    return path(name);
}

QString contentOf(const QString& path) {
    return QString::fromUtf8(readFile(path, 64 * mebibyte));
}

} // namespace wheelwright
