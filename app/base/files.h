#pragma once

#include <QByteArray>
#include <QString>

// Each of these throws an Error that names the file and the cause.
namespace wheelwright {

constexpr qint64 mebibyte = qint64{1024} * 1024;
constexpr qint64 gibibyte = 1024 * mebibyte;

QByteArray readFile(const QString& path, qint64 limit);

// These two are atomic: a failure leaves the old file unchanged.
void writeFile(const QString& path, const QByteArray& content);
void copyFile(const QString& from, const QString& to);

void makeFolder(const QString& path);
void makeExecutable(const QString& path);
void removeFolder(const QString& path);
void movePath(const QString& from, const QString& to);
QString sha256OfFile(const QString& path);

// Returns the absolute path with all symbolic links resolved, even if the target does not exist yet.
QString realPath(const QString& path);

// Whether `path` is `folder` or is inside it. Only the strings are compared.
bool isWithin(const QString& path, const QString& folder);

// Expands a leading "~" and resolves a relative path against `base`. An empty path stays empty.
QString absolutePath(const QString& path, const QString& base);

} // namespace wheelwright
