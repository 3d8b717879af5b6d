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

// As gcc, clang, nvcc, Bazel, Python and TensorFlow write them.
QList<SourcePlace> sourcePlacesIn(const QString& text);

// The folders that a log's relative paths may start from: beside it, in its build folder, or named in its
// first lines. Blocks.
QStringList sourceRoots(const QString& logPath);

// Empty where there is no such file. A path from another machine is tried without its leading folders.
// Blocks.
QString findSource(const QString& file, const QStringList& roots);

} // namespace wheelwright
