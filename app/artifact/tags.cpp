#include "artifact/tags.h"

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
               return tag == "any" || (tag.contains("linux") && tag.endsWith('_' + arch));
           });
}

} // namespace wheelwright
