#pragma once

#include "base/error.h"

#include <QFile>

#include <exception>
#include <memory>

struct archive;

// Unpacking as a chain of streams, each of which checks its own format's checksum when it is read to the end.
namespace wheelwright {

// The file's content is damaged, so downloading it again may help.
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
    // Peeks at up to 1 KiB. read() still returns these bytes afterwards.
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

// Reads from the current position of `file`, which must be open and must outlive the stream.
std::unique_ptr<ByteStream> streamOf(QFile& file);

// Decompresses gzip, xz, bzip2, zstd, lz4, lzip, lzma and compress, detected by content.
std::unique_ptr<ByteStream> decompressed(std::unique_ptr<ByteStream> stream);

// Decompresses, and then reads the file inside a zip or tar archive. Reading fails if there is more than one.
std::unique_ptr<ByteStream> onlyFileIn(std::unique_ptr<ByteStream> stream);

// Feeds a stream to libarchive. Exceptions must not pass through C code, so they are stored and rethrown.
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
