#pragma once

#include "base/error.h"

#include <QFile>

#include <exception>
#include <memory>

struct archive;

// Unpacking as a chain of streams, each of which checks its own format's checksum when it is read to the end.
namespace wheelwright {

// The fault lies in the file's own bytes, so another copy of it may be sound.
class DamagedArchive : public Error {
public:
    DamagedArchive(const QString& path, const Message& cause)
        : Error(Message::tr("Cannot unpack %1: %2").arg(path, cause)) {}
};

class ByteStream {
public:
    explicit ByteStream(QString path) : m_path(std::move(path)) {}

    ByteStream(const ByteStream&) = delete;
    ByteStream& operator=(const ByteStream&) = delete;
    virtual ~ByteStream() = default;

    // The next bytes, valid until the next call. Empty at the end. Throws an Error.
    QByteArrayView read();
    // The first kibibyte or all that there is, which read() still gives afterwards.
    QByteArrayView head();
    // Reads what follows an archive's last entry, since the checksum comes after it.
    void finish();

    const QString& path() const { return m_path; }

    virtual bool isUnpacked() const { return true; }

protected:
    static constexpr qsizetype blockSize = qsizetype{256} * 1024;

    virtual QByteArrayView produce() = 0;
    [[noreturn]] void failAsDamaged(const char* detail) const;

private:
    QString m_path;
    QByteArray m_head;
    bool m_headIsUnread = false;
};

// From where `file` stands. It must be open, and outlive the stream.
std::unique_ptr<ByteStream> streamOf(QFile& file);

// Takes off gzip, xz, bzip2, zstd, lz4, lzip, lzma and compress, whatever the file's name.
std::unique_ptr<ByteStream> decompressed(std::unique_ptr<ByteStream> stream);

// Likewise, and then goes into a zip or tar archive. Reading fails if that holds more than one file.
std::unique_ptr<ByteStream> onlyFileIn(std::unique_ptr<ByteStream> stream);

// Feeds libarchive, through whose C code no exception may pass.
class ArchiveFeed {
public:
    explicit ArchiveFeed(std::unique_ptr<ByteStream> stream) : m_stream(std::move(stream)) {}

    int open(archive* reader);
    void rethrowFailure() const;

    ByteStream& stream() const { return *m_stream; }

private:
    std::unique_ptr<ByteStream> m_stream;
    std::exception_ptr m_failure;
};

} // namespace wheelwright
