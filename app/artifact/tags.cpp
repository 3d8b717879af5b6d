#include "artifact/tags.h"

#include "base/version.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace wheelwright {

WheelTags WheelTags::of(const QString& path) {
    static const QRegularExpression name(R"(-([a-z]{2}\d[\w.]*)-(\w+)-([\w.]+)\.whl$)");
    const auto match = name.match(path.toLower());
    if (!match.hasMatch())
        return {};
    return {match.captured(1).split('.'), match.captured(2), match.captured(3).split('.')};
}

bool WheelTags::suitsPython(const QString& version) const {
    return pythons.isEmpty() || std::ranges::any_of(pythons, [&](const QString& tag) {
               const bool generic = tag.startsWith("py");
               if ((!generic && !tag.startsWith("cp")) || tag.mid(2, 1) != version.section('.', 0, 0))
                   return false;
               const int wanted = tag.mid(3).toInt();
               const int minor = version.section('.', 1, 1).toInt();
               return generic || abi == "abi3" ? minor >= wanted : minor == wanted;
           });
}

bool WheelTags::suitsLinuxOn(const QString& arch) const {
    return platforms.isEmpty() || std::ranges::any_of(platforms, [&](const QString& tag) {
               return tag == "any" ||
                      ((tag.startsWith("linux") || tag.startsWith("manylinux")) && tag.endsWith('_' + arch));
           });
}

QString WheelTags::leastGlibc() const {
    static const QRegularExpression numbered(R"(^manylinux_(\d+)_(\d+)_)");
    static const QMap<QString, QString> named{
        {"manylinux1", "2.5"}, {"manylinux2010", "2.12"}, {"manylinux2014", "2.17"}};
    QString least;
    for (const QString& tag : platforms) {
        const auto match = numbered.match(tag);
        const QString glibc = match.hasMatch() ? match.captured(1) + '.' + match.captured(2)
                                               : named.value(tag.section('_', 0, 0));
        if (glibc.isEmpty())
            return {};
        if (least.isEmpty() || isNewer(least, glibc))
            least = glibc;
    }
    return least;
}

} // namespace wheelwright
