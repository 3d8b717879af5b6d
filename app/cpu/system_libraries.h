#pragma once

#include <QString>

// The versions of glibc and libstdc++ on another machine. For libstdc++ that is its newest GLIBCXX version.
namespace wheelwright {

struct SystemLibraries {
    QString glibc;
    QString libstdcxx;
    QStringList pythons;
};

// Reads what `ldd --version`, `getconf GNU_LIBC_VERSION`, `strings libstdc++.so.6` and `python3 --version`
// print, and removes those lines from the text. Of several machines it gives the oldest libraries.
SystemLibraries takeSystemLibraries(QString& text);

// An empty version is unknown, so the other one is returned.
QString olderVersion(const QString& one, const QString& other);

// The libstdc++ that the common distributions with this glibc have at least.
QString usualLibstdcxx(const QString& glibc);

} // namespace wheelwright
