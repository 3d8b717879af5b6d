#include "base/version.h"

#include <QRegularExpression>
#include <QVersionNumber>

namespace wheelwright {

int compareToBound(const QString& version, const QString& bound) {
    const auto have = QVersionNumber::fromString(version);
    const auto want = QVersionNumber::fromString(bound);
    for (int i = 0; i < want.segmentCount(); ++i) {
        if (have.segmentAt(i) != want.segmentAt(i))
            return have.segmentAt(i) < want.segmentAt(i) ? -1 : 1;
    }
    return 0;
}

bool isVersionRange(const QString& text) {
    static const QRegularExpression range(R"(^([<>=]|[\d.]*\.\.[\d.]*$))");
    return range.match(text).hasMatch();
}

bool inRange(const QString& version, const QString& range) {
    if (const auto dots = range.indexOf(".."); dots >= 0)
        return inRange(version, ">=" + range.left(dots)) && inRange(version, "<=" + range.mid(dots + 2));

    static const QRegularExpression comparison(R"(^([<>]?=?)\s*(\d.*)$)");
    const auto match = comparison.match(range);
    if (!match.hasMatch() || QVersionNumber::fromString(version).isNull())
        return false;
    const QString relation = match.captured(1);
    const int order = compareToBound(version, match.captured(2));
    if (order == 0)
        return relation.isEmpty() || relation.endsWith('=');
    return relation.startsWith(order < 0 ? '<' : '>');
}

bool isNewer(const QString& version, const QString& than) {
    return QVersionNumber::fromString(version) > QVersionNumber::fromString(than);
}

QString versionPrefix(const QString& version, int count) {
    return version.section('.', 0, count - 1);
}

} // namespace wheelwright
