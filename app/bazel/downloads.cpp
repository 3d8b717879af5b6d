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

QStringList namesIn(const QStringList& lines, const QRegularExpression& pattern) {
    QStringList names;
    for (const auto& match : pattern.globalMatch(lines.join('\n')))
        names << match.captured(1);
    names.removeDuplicates();
    return names;
}

} // namespace

QString missingDownloadIn(const QString& line) {
    static const QRegularExpression requirement(R"(^ERROR: The requirement (.+) cannot be installed\.$)");
    // TensorFlow lists its own mirror first, and the original address last.
    const QStringList addresses = failedAddressesIn(line);
    return addresses.isEmpty() ? requirement.match(line).captured(1) : addresses.last();
}

QStringList failedAddressesIn(const QString& line) {
    static const QRegularExpression failed(R"(Error downloading \[([^\]]+)\])");
    return failed.match(line).captured(1).split(", ", Qt::SkipEmptyParts);
}

QStringList failedRepositoriesIn(const QStringList& lines) {
    static const QRegularExpression fetch(R"(during the fetch of repository '@*(\w[\w.+~-]*)')");
    // Old Bazels say only this. Later ones also say it of repositories that depend on the failed one.
    static const QRegularExpression package(R"(no such package '@+(\w[\w.+~-]*)//)");
    const QStringList names = namesIn(lines, fetch);
    return names.isEmpty() ? namesIn(lines, package) : names;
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
