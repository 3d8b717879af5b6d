#pragma once

#include <QString>

namespace wheelwright {

// What a build makes: a wheel for Python, or an archive with a C or C++ library.
enum class ArtifactKind { Wheel, Library };

inline QString suffixOf(ArtifactKind kind) {
    return kind == ArtifactKind::Library ? ".tar.gz" : ".whl";
}

inline ArtifactKind kindOfFile(const QString& path) {
    const bool isArchive =
        path.endsWith(".tar.gz", Qt::CaseInsensitive) || path.endsWith(".tgz", Qt::CaseInsensitive);
    return isArchive ? ArtifactKind::Library : ArtifactKind::Wheel;
}

} // namespace wheelwright
