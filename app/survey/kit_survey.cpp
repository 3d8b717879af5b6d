#include "survey/kit_survey.h"

#include "base/error.h"
#include "base/files.h"
#include "plan/kit_manifest.h"

#include <QDateTime>
#include <QDir>

#include <mutex>

namespace wheelwright {
namespace {

// The window checks the plan after every edit, and a kit with CUDA has several gigabytes.
QString rememberedSha256(const QFileInfo& file) {
    static std::mutex mutex;
    static QHash<QString, std::pair<QDateTime, QString>> known;
    const std::scoped_lock lock(mutex);
    auto& [changed, sha256] = known[file.filePath()];
    if (sha256.isEmpty() || changed != file.metadataChangeTime()) {
        sha256 = sha256OfFile(file.filePath());
        changed = file.metadataChangeTime();
    }
    return sha256;
}

} // namespace

KitSurvey surveyKit(const QString& folder) {
    const KitFolders kit{folder};
    try {
        const KitManifest manifest = readKitManifest(kit.manifest());
        KitSurvey survey{
            .madeFor = manifest.madeFor, .glibc = manifest.glibc, .repositories = manifest.repositories};
        for (const auto& [path, expected] : manifest.files.asKeyValueRange()) {
            if (const QFileInfo file(folder + '/' + path); !file.isFile())
                survey.missing << path;
            else if (file.size() != expected.size || rememberedSha256(file) != expected.sha256)
                survey.damaged << path;
        }
        for (const QFileInfo& wheel : QDir(kit.wheels()).entryInfoList({"*.whl"}, QDir::Files)) {
            if (!manifest.files.contains(QDir(folder).relativeFilePath(wheel.filePath())))
                survey.unlisted << wheel.fileName();
        }
        return survey;
    } catch (const Error& error) {
        return {error.reason()};
    }
}

} // namespace wheelwright
