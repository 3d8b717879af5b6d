#include "plan/kit_manifest.h"

#include "base/error.h"
#include "base/files.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace wheelwright {
namespace {

constexpr int manifestFormat = 1;

bool staysInside(const QString& path) {
    return !path.isEmpty() && !path.startsWith('/') && !path.split('/').contains("..");
}

} // namespace

KitManifest readKitManifest(const QString& path) {
    static const QRegularExpression repositoryName(R"(\A\w[\w.+~-]*\z)");
    const QJsonObject json = QJsonDocument::fromJson(readFile(path, 16 * mebibyte)).object();
    if (json["format"].toInt() > manifestFormat)
        throw Error(Message::tr("%1 was written by a newer version of this program.").arg(path));

    KitManifest manifest{.glibc = json["glibc"].toString()};
    bool isSound =
        json["format"].toInt() == manifestFormat && json["files"].isArray() && json["made_for"].isObject();
    const QJsonObject madeFor = json["made_for"].toObject();
    for (const QString& key : madeFor.keys())
        manifest.madeFor[key] = madeFor[key].toString();
    for (const auto& name : json["repositories"].toArray()) {
        manifest.repositories << name.toString();
        isSound = isSound && manifest.repositories.last().contains(repositoryName);
    }
    for (const auto& entry : json["files"].toArray()) {
        const QJsonObject file = entry.toObject();
        manifest.files[file["path"].toString()] = {file["size"].toInteger(), file["sha256"].toString()};
        isSound = isSound && staysInside(file["path"].toString());
    }
    if (!isSound)
        throw Error(Message::tr("%1 is damaged, or is not the manifest of a kit.").arg(path));
    return manifest;
}

void writeKitManifest(const QString& path, const KitManifest& manifest) {
    QJsonObject madeFor;
    for (const auto& [key, value] : manifest.madeFor.asKeyValueRange())
        madeFor[key] = value;
    QJsonArray files;
    for (const auto& [name, file] : manifest.files.asKeyValueRange())
        files << QJsonObject{{"path", name}, {"size", file.size}, {"sha256", file.sha256}};
    writeFile(path,
              QJsonDocument(QJsonObject{{"format", manifestFormat},
                                        {"made_for", madeFor},
                                        {"glibc", manifest.glibc},
                                        {"repositories", QJsonArray::fromStringList(manifest.repositories)},
                                        {"files", files}})
                  .toJson());
}

} // namespace wheelwright
