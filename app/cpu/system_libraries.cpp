#include "cpu/system_libraries.h"

#include "base/version.h"

#include <QRegularExpression>

namespace wheelwright {

SystemLibraries takeSystemLibraries(QString& text) {
    // Only whole lines count: a loader's message names versions that the machine lacks.
    static const QRegularExpression glibc(R"((?i)^(?:ldd \(.*\)|glibc)\s+(2\.\d+)(?:\.\d+)*$)");
    static const QRegularExpression glibcxx(R"((?i)^GLIBCXX_(?:(3\.4(?:\.\d+)?)|\w*)$)");
    static const QRegularExpression python(R"((?i)^Python\s+([23]\.\d{1,2})(?:\.\d\S*)?(?: ::.*)?$)");
    static const QRegularExpression lineEnd(R"(\r\n?|\n)");
    SystemLibraries found;
    QString newestInList;
    QStringList lines = text.remove(QChar::ByteOrderMark).split(lineEnd);
    for (QString& line : lines) {
        if (const auto listed = glibcxx.match(line.trimmed()); listed.hasMatch()) {
            if (isNewer(listed.captured(1), newestInList))
                newestInList = listed.captured(1);
            line = ":"; // which ends a list of flags above it
        } else if (const auto told = glibc.match(line.trimmed()); told.hasMatch()) {
            found.glibc = olderVersion(found.glibc, told.captured(1));
            line = ":";
        } else if (const auto named = python.match(line.trimmed()); named.hasMatch()) {
            if (!found.pythons.contains(named.captured(1)))
                found.pythons << named.captured(1);
            line = ":";
        } else if (line.contains(':')) { // A prompt or more cpuinfo: the next list may be another machine's.
            found.libstdcxx = olderVersion(found.libstdcxx, std::exchange(newestInList, {}));
        }
    }
    found.libstdcxx = olderVersion(found.libstdcxx, newestInList);
    text = lines.join('\n');
    return found;
}

QString olderVersion(const QString& one, const QString& other) {
    return one.isEmpty() || (!other.isEmpty() && isNewer(one, other)) ? other : one;
}

QString usualLibstdcxx(const QString& glibc) {
    // Ubuntu 24.04 and 22.04, RHEL 9, Debian 11, Ubuntu 18.04, Amazon Linux 2, Debian 9, Ubuntu 16.04,
    // RHEL 7 and 6.
    static const QList<std::pair<QString, QString>> eras{
        {"2.39", "3.4.32"}, {"2.35", "3.4.30"}, {"2.34", "3.4.29"}, {"2.31", "3.4.28"}, {"2.27", "3.4.25"},
        {"2.26", "3.4.24"}, {"2.24", "3.4.22"}, {"2.23", "3.4.21"}, {"2.17", "3.4.19"}, {"2", "3.4.13"}};
    for (const auto& [since, libstdcxx] : eras) {
        if (inRange(glibc, ">=" + since))
            return libstdcxx;
    }
    return {};
}

} // namespace wheelwright
