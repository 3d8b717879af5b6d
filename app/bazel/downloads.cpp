#include "bazel/downloads.h"

#include <QDir>
#include <QRegularExpression>

namespace wheelwright {
namespace {

qint64 sizeOfFilesIn(const QDir& folder) {
    qint64 size = 0;
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files))
        size += file.size();
    return size;
}

} // namespace

QString missingDownloadIn(const QString& line) {
    // TensorFlow lists its own mirror first, and the makers' address last.
    static const QRegularExpression missing(
        R"(Error downloading \[(?:[^\]]*, )?([^\]]+)\]|^ERROR: The requirement (.+) cannot be installed\.$)");
    const auto match = missing.match(line);
    return match.captured(1) + match.captured(2);
}

std::optional<Transfer> repositoryBeingFetched(const QString& outputBase) {
    const QDir external(outputBase + "/external");
    std::optional<Transfer> largest;
    for (const QString& name : external.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        if (external.exists('@' + name + ".marker")) // which Bazel writes last
            continue;
        const QDir folder(external.filePath(name));
        qint64 size = sizeOfFilesIn(folder);
        for (const QString& temporary : folder.entryList({"temp*"}, QDir::Dirs))
            size += sizeOfFilesIn(QDir(folder.filePath(temporary)));
        if (size > largest.value_or(Transfer()).received)
            largest = Transfer{name, size};
    }
    return largest;
}

} // namespace wheelwright
