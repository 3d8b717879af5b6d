#pragma once

#include <QByteArray>
#include <QString>

// Each of these throws an Error that names the file and the cause.
namespace wheelwright {

constexpr qint64 mebibyte = qint64{1024} * 1024;
constexpr qint64 gibibyte = 1024 * mebibyte;

QByteArray readFile(const QString& path, qint64 limit);

// Atomic: a failure leaves what was there.
void writeFile(const QString& path, const QByteArray& content);
void copyFile(const QString& from, const QString& to);

void makeFolder(const QString& path);
void makeExecutable(const QString& path);
void removeFolder(const QString& path);
void movePath(const QString& from, const QString& to);
QString sha256OfFile(const QString& path);

// Absolute, with every link followed, also one that leads to a file that is not there yet.
QString realPath(const QString& path);

// Whether it is that folder or lies in it, by the names alone.
bool isWithin(const QString& path, const QString& folder);

// Expands a leading "~" and anchors a relative path in `base`. Empty stays empty.
QString absolutePath(const QString& path, const QString& base);

} // namespace wheelwright
