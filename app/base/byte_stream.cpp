#include "base/byte_stream.h"

#include "base/files.h"

#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>
#define ZLIB_CONST
#include <zlib.h>

namespace wheelwright {
namespace {

using namespace std::string_view_literals;
using Stream = std::unique_ptr<ByteStream>;
using Support = int (*)(archive*);

constexpr int layerLimit = 4; // a crafted file can unpack to itself for ever

class FileStream : public ByteStream {
public:
    explicit FileStream(QFile& file) : ByteStream(file.fileName()), m_file(file) {}

    bool isUnpacked() const override { return false; }

private:
    QByteArrayView produce() override {
        const qint64 count = m_file.read(m_buffer.data(), m_buffer.size());
        if (count < 0)
            throw Error(Message::tr("Cannot read %1: %2").arg(path(), m_file.errorString()));
        return {m_buffer.constData(), count};
    }

    QFile& m_file;
    QByteArray m_buffer{blockSize, Qt::Uninitialized};
};

// libarchive reads gzip without looking at its CRC, so this one format goes through zlib.
class GzipStream : public ByteStream {
public:
    explicit GzipStream(Stream packed) : ByteStream(packed->path()), m_packed(std::move(packed)) {
        if (inflateInit2(&m_zlib, MAX_WBITS + 16) != Z_OK)
            throw std::bad_alloc();
    }

    ~GzipStream() override { inflateEnd(&m_zlib); }

private:
    QByteArrayView produce() override {
        m_zlib.next_out = reinterpret_cast<Bytef*>(m_buffer.data());
        m_zlib.avail_out = blockSize;
        while (m_zlib.avail_out == blockSize) {
            if (m_zlib.avail_in == 0) {
                const QByteArrayView input = m_packed->read();
                if (input.isEmpty() && m_isBetweenMembers)
                    break;
                m_zlib.next_in = reinterpret_cast<const Bytef*>(input.data());
                m_zlib.avail_in = input.size();
            }
            if (m_isBetweenMembers && *m_zlib.next_in == 0) { // padding
                ++m_zlib.next_in;
                --m_zlib.avail_in;
                continue;
            }
            // Damage is reported only after the bytes before it have been returned.
            const int status = inflate(&m_zlib, Z_NO_FLUSH);
            m_isBetweenMembers = status == Z_STREAM_END;
            if (m_isBetweenMembers)
                inflateReset(&m_zlib);
            else if (status != Z_OK && m_zlib.avail_out == blockSize)
                failAsDamaged(m_zlib.msg ? m_zlib.msg : "gzip");
        }
        return {m_buffer.constData(), blockSize - m_zlib.avail_out};
    }

    Stream m_packed;
    z_stream m_zlib{};
    bool m_isBetweenMembers = false;
    QByteArray m_buffer{blockSize, Qt::Uninitialized};
};

// Reads the only file in an archive. libarchive also treats compressed data as an archive of one file.
class MemberStream : public ByteStream {
public:
    MemberStream(Stream packed, std::initializer_list<Support> supports)
        : ByteStream(packed->path()), m_feed(std::move(packed)) {
        for (const Support support : supports)
            support(m_reader.get());
        check(m_feed.open(m_reader.get()));
        m_hasEnded = !findFile();
    }

private:
    qint64 check(qint64 status) const {
        m_feed.rethrowFailure();
        if (status < 0)
            failAsDamaged(archive_error_string(m_reader.get()));
        return status;
    }

    [[noreturn]] void refuse(const Message& cause) const {
        throw Error(Message::tr("Cannot unpack %1: %2").arg(path(), cause));
    }

    bool findFile() {
        for (archive_entry* entry = nullptr;;) {
            const int status = archive_read_next_header(m_reader.get(), &entry);
            // libarchive only warns about a name's encoding.
            if (status != ARCHIVE_WARN && check(status) == ARCHIVE_EOF) {
                m_feed.stream().finish();
                return false;
            }
            if (archive_entry_is_encrypted(entry))
                refuse(Message::tr("it is protected by a password."));
            // macOS adds a "._" metadata file for each file that it packs.
            if (archive_entry_filetype(entry) == AE_IFREG &&
                !QFileInfo(QFile::decodeName(archive_entry_pathname(entry))).fileName().startsWith("._"))
                return true;
        }
    }

    QByteArrayView produce() override {
        if (m_hasEnded)
            return {};
        const qint64 count = check(archive_read_data(m_reader.get(), m_buffer.data(), m_buffer.size()));
        m_hasEnded = count == 0;
        if (m_hasEnded && findFile())
            refuse(Message::tr("it holds more than one file. Unpack it, and open the one that you want."));
        return {m_buffer.constData(), count};
    }

    ArchiveFeed m_feed;
    std::unique_ptr<archive, decltype(&archive_read_free)> m_reader{archive_read_new(), archive_read_free};
    bool m_hasEnded = false;
    QByteArray m_buffer{blockSize, Qt::Uninitialized};
};

std::string_view headOf(ByteStream& stream) {
    const QByteArrayView head = stream.head();
    return {head.data(), static_cast<size_t>(head.size())};
}

Support filterFor(std::string_view head) {
    static constexpr std::pair<std::string_view, Support> filters[]{
        {"\xfd\x37zXZ"sv, archive_read_support_filter_xz},
        {"BZh"sv, archive_read_support_filter_bzip2},
        {"\x28\xb5\x2f\xfd"sv, archive_read_support_filter_zstd},
        {"\x50\x2a\x4d\x18"sv, archive_read_support_filter_zstd}, // pzstd starts with a skippable frame
        {"\x04\x22\x4d\x18"sv, archive_read_support_filter_lz4},
        {"LZIP\x01"sv, archive_read_support_filter_lzip},
        {"\x5d\0\0"sv, archive_read_support_filter_lzma},
        {"\x1f\x9d"sv, archive_read_support_filter_compress}};
    for (const auto& [magic, support] : filters) {
        if (head.starts_with(magic))
            return support;
    }
    return nullptr;
}

Support formatFor(std::string_view head) {
    constexpr size_t tarMagicAt = 257;
    if (head.starts_with("PK\x03\x04"))
        return archive_read_support_format_zip_streamable;
    const std::string_view magic = head.substr(std::min(tarMagicAt, head.size()));
    return magic.starts_with("ustar\0"sv) || magic.starts_with("ustar  \0"sv)
               ? archive_read_support_format_tar
               : nullptr;
}

} // namespace

QByteArrayView ByteStream::read() {
    return std::exchange(m_headIsUnread, false) && !m_head.isEmpty() ? QByteArrayView(m_head) : produce();
}

QByteArrayView ByteStream::head() {
    constexpr qsizetype wanted = 1024;
    if (!std::exchange(m_headIsUnread, true)) {
        for (qsizetype before = -1; m_head.size() < wanted && m_head.size() > before;) {
            before = m_head.size();
            m_head += produce();
        }
    }
    return QByteArrayView(m_head).first(std::min(wanted, m_head.size()));
}

void ByteStream::finish() {
    qint64 surplus = 0;
    for (QByteArrayView bytes = read(); !bytes.isEmpty(); bytes = read()) {
        surplus += bytes.size();
        if (surplus > 256 * mebibyte) // far more than any padding
            failAsDamaged("tar");
    }
}

void ByteStream::failAsDamaged(const char* detail) const {
    throw DamagedArchive(m_path,
                         Message::tr("it is damaged or cut short (%1).").arg(QString::fromLocal8Bit(detail)));
}

Stream streamOf(QFile& file) {
    return std::make_unique<FileStream>(file);
}

Stream decompressed(Stream stream) {
    for (int layer = 0; layer < layerLimit; ++layer) {
        const std::string_view head = headOf(*stream);
        if (head.starts_with("\x1f\x8b"))
            stream = std::make_unique<GzipStream>(std::move(stream));
        else if (const Support filter = filterFor(head))
            stream = std::make_unique<MemberStream>(
                std::move(stream), std::initializer_list<Support>{filter, archive_read_support_format_raw,
                                                                  archive_read_support_format_empty});
        else
            break;
    }
    return stream;
}

Stream onlyFileIn(Stream stream) {
    stream = decompressed(std::move(stream));
    if (const Support format = formatFor(headOf(*stream)))
        return decompressed(
            std::make_unique<MemberStream>(std::move(stream), std::initializer_list<Support>{format}));
    return stream;
}

int ArchiveFeed::open(archive* reader) {
    const auto supply = [](archive*, void* self, const void** bytes) -> la_ssize_t {
        auto& feed = *static_cast<ArchiveFeed*>(self);
        try {
            const QByteArrayView block = feed.m_stream->read();
            *bytes = block.data();
            return block.size();
        } catch (...) {
            feed.m_failure = std::current_exception();
            return -1;
        }
    };
    return archive_read_open(reader, this, nullptr, supply, nullptr);
}

void ArchiveFeed::rethrowFailure() const {
    if (m_failure)
        std::rethrow_exception(m_failure);
}

} // namespace wheelwright
