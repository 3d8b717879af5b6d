#include "log/source_place.h"

#include "base/error.h"
#include "log/lines.h"
#include "log/log_reader.h"

#include <QDir>
#include <QRegularExpression>

namespace wheelwright {

QList<SourcePlace> sourcePlacesIn(const QString& text) {
    constexpr qsizetype searched = 2000;
    static const QRegularExpression place(
        R"re((?|File "([^"]+)", line (\d{1,9}))re"
        // An absolute path that contains spaces.
        R"re(|(?:^|(?<=^ERROR: |^WARNING: ))(/[^:'"]+ [^:'"]*/[^\s:'"/]+):(\d{1,9})(?::\d+)?(?=:))re"
        R"re(|(?<![^\s'"(\[])((?:[\w.@~+/-]*\.[A-Za-z][\w+]*|(?:[\w.@~+/-]*/)?(?:BUILD|WORKSPACE))))re"
        R"re((?|:(\d{1,9})(?::\d+)?(?![\w./])|\((\d{1,9})\)(?=:))))re",
        QRegularExpression::UseUnicodePropertiesOption);
    QList<SourcePlace> places;
    for (const auto& match : place.globalMatch(text.left(searched)))
        places << SourcePlace{match.captured(1), match.captured(2).toLongLong(), match.capturedStart(1),
                              match.capturedEnd()};
    return places;
}

QStringList sourceRoots(const QString& logPath) {
    static const QRegularExpression named(
        R"((?|rc options for '\w+' from (/.*)/\.(?:tf_configure\.)?bazelrc|\(cd (/\S+) &&|^ERROR: (/.*?)/tensorflow/\S*BUILD:))");
    constexpr qint64 searched = qint64{1024} * 1024;
    const QString beside = QFileInfo(logPath).absolutePath();
    QStringList roots;
    LineSplitter splitter([&](const QString& line, qint64 /*offset*/) {
        if (const auto match = named.match(line.left(1000)); match.hasMatch() && roots.size() < 20)
            roots << match.captured(1);
    });
    try {
        LogReader reader(logPath);
        for (auto chunk = reader.read(); !chunk.isEmpty() && reader.offset() <= searched;
             chunk = reader.read())
            splitter.feed(chunk);
    } catch (const Error&) {
        roots.clear(); // the log was moved after it was opened
    }
    roots << beside + "/source" << beside;
    roots.removeDuplicates();
    // Fetched and generated files lie in Bazel's output folder.
    for (const QString& root : QStringList(roots))
        roots << root + "/bazel-" + QDir(root).dirName();
    return roots << beside + "/bazel/execroot/org_tensorflow" << beside + "/bazel";
}

QString findSource(const QString& file, const QStringList& roots) {
    if (QDir::isAbsolutePath(file) && QFileInfo(file).isFile())
        return file;
    QStringList parts = QDir::cleanPath(file).split('/', Qt::SkipEmptyParts);
    // A bare name such as BUILD would find some other file.
    const qsizetype fewest = std::clamp<qsizetype>(parts.size(), 1, 2);
    for (; parts.size() >= fewest; parts.removeFirst()) {
        for (const QString& root : roots) {
            if (const QFileInfo candidate(root + '/' + parts.join('/')); candidate.isFile())
                return candidate.filePath();
        }
    }
    return {};
}

} // namespace wheelwright
