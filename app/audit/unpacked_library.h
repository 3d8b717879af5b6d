#pragma once

#include <QTemporaryFile>

#include <span>

namespace wheelwright {

// A wheel's library, laid out for decoding. A large one lies in a mapped file of the cache folder, so that
// it may be larger than memory. Failures are thrown as an Error.
class UnpackedLibrary {
public:
    UnpackedLibrary(QString name, qint64 size);

    void append(QByteArrayView bytes);

    // Call this after the last append(). The result is valid while this object lives.
    std::span<char> content();

private:
    [[noreturn]] void fail() const;

    QString m_name;
    QByteArray m_inMemory;
    QTemporaryFile m_file;
};

} // namespace wheelwright
