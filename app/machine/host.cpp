#include "machine/host.h"

#include <QDir>
#include <QRegularExpression>

namespace wheelwright {

QStringList Host::searchPath() const {
    QStringList folders = variable("PATH").split(':');
    folders.removeIf([](const QString& folder) { return !folder.startsWith('/'); });
    folders.removeDuplicates();
    return folders;
}

QString Host::findProgram(const QString& name) const {
    for (const QString& folder : searchPath()) {
        if (isProgram(folder + '/' + name))
            return QDir::cleanPath(folder + '/' + name);
    }
    return {};
}

ProgramOutput Host::run(const QString& program, const QStringList& arguments, int patience) const {
    if (!isProgram(program))
        return {};
    ProgramOutput output = execute(program, arguments, patience);
    if (output.timedOut) {
        const std::scoped_lock lock(m_timeouts->mutex);
        m_timeouts->programs << program;
    }
    return output;
}

QStringList Host::timedOut() const {
    const std::scoped_lock lock(m_timeouts->mutex);
    return m_timeouts->programs;
}

QStringList distinct(const QStringList& paths, const std::function<QString(const QString&)>& identity) {
    QStringList identities;
    QStringList firsts;
    for (const QString& path : paths) {
        if (const QString one = identity(path); !identities.contains(one)) {
            identities << one;
            firsts << path;
        }
    }
    return firsts;
}

QString capture(const QString& text, const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption).match(text).captured(1).trimmed();
}

} // namespace wheelwright
