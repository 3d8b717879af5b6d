#pragma once

#include <QStringList>

namespace wheelwright {

// A "file:line" in the text of a log line.
struct SourcePlace {
    QString file;
    qint64 line = 0; // from 1
    qsizetype from = 0;
    qsizetype to = 0;
};

// Finds locations in the formats of GCC, Clang, nvcc, Bazel, Python and TensorFlow.
QList<SourcePlace> sourcePlacesIn(const QString& text);

// The folders that a log's relative paths may start from: the log's own folder, its build folder, and those
// named in its first lines. This reads the log, so it blocks.
QStringList sourceRoots(const QString& logPath);

// Returns an empty string if the file is not found. A path from another machine is also tried without its
// leading folders. This blocks.
QString findSource(const QString& file, const QStringList& roots);

} // namespace wheelwright
