#include "artifact/metadata.h"

#include "artifact/library.h"
#include "base/archive.h"
#include "base/error.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace wheelwright {

Artifact readWheelMetadata(const QString& path) {
    if (kindOfFile(path) == ArtifactKind::Library)
        return readLibraryMetadata(path);
    const QString metadata =
        QString::fromUtf8(readArchiveMember(path, QRegularExpression(R"(^[^/]+\.dist-info/METADATA$)")));
    const auto field = [&](const QString& name) {
        return QRegularExpression('^' + name + R"(: *(\S+))", QRegularExpression::MultilineOption)
            .match(metadata)
            .captured(1);
    };
    if (field("Name").isEmpty())
        throw Error(Message::tr("%1 is not a wheel: it has no METADATA.").arg(path));
    return {path, field("Name"), field("Version"), {}, QFileInfo(path).size()};
}

} // namespace wheelwright
