#pragma once

#include <QMap>
#include <QStringList>

namespace wheelwright {

// Where everything in an offline kit lies.
struct KitFolders {
    QString kit;

    QString manifest() const { return kit + "/manifest.json"; }

    QString plan() const { return kit + "/plan.toml"; }

    // Exists from the first attempt until the kit is complete.
    QString unfinishedMarker() const { return kit + "/unfinished"; }

    QString downloads() const { return kit + "/downloads"; }

    QString source() const { return kit + "/source"; }

    QString gitRepository() const { return source() + "/repository.tar"; }

    QString patches() const { return kit + "/patches"; }

    QString wheels() const { return kit + "/wheels"; }

    QString condaChannel() const { return kit + "/conda"; }

    QString bazelCache() const { return kit + "/bazel/cache"; }

    QString bazelRepository(const QString& name) const {
        return kit + "/bazel/repositories/" + name + ".tar";
    }
};

struct KitManifest {
    struct File {
        qint64 size = 0;
        QString sha256;
    };

    QMap<QString, QString> madeFor; // see kitPurpose()
    QString glibc;                  // the oldest that its packages run on
    QStringList repositories;       // of Bazel's, that the kit holds already fetched
    QMap<QString, File> files;      // by their path in the kit
};

// Both throw an Error that names the file.
KitManifest readKitManifest(const QString& path);
void writeKitManifest(const QString& path, const KitManifest& manifest);

} // namespace wheelwright
