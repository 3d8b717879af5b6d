#include "base/archive.h"

#include "base/error.h"
#include "base/files.h"
#include "base/units.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>
#include <QScopeGuard>

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <optional>

namespace wheelwright {
namespace {

using Handle = std::unique_ptr<archive, decltype(&archive_free)>;

class Reader {
public:
    explicit Reader(const QString& path) : m_path(path), m_file(path) {
        if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            throw Error(Message::tr("Cannot read %1: %2").arg(path, m_file.errorString()));
        archive_read_support_format_tar(m_handle.get());
        if (auto stream = decompressed(streamOf(m_file)); stream->isUnpacked() || m_file.isSequential()) {
            archive_read_support_format_zip_streamable(m_handle.get());
            checkReading(m_feed.emplace(std::move(stream)).open(m_handle.get()));
        } else {
            // A zip's directory is at its end, so one that was cut short is refused.
            archive_read_support_format_zip_seekable(m_handle.get());
            checkReading(
                archive_read_open_filename(m_handle.get(), QFile::encodeName(path).constData(), mebibyte));
        }
    }

    archive_entry* next() {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(m_handle.get(), &entry);
        if (status != ARCHIVE_WARN &&
            checkReading(status) == ARCHIVE_EOF) { // libarchive only warns about a name's encoding
            if (m_feed)
                m_feed->stream().finish();
            return nullptr;
        }
        if (++m_entries > entryLimit)
            fail(
                Message::tr("it has more entries than the limit of %1.").arg(QLocale().toString(entryLimit)));
        refusePastLimit(archive_entry_size(entry));
        return entry;
    }

    QByteArrayView read() {
        const auto count = checkReading(archive_read_data(m_handle.get(), m_buffer.data(), m_buffer.size()));
        refusePastLimit(count);
        m_unpacked += count;
        return {m_buffer.constData(), count};
    }

    void checkWriting(qint64 status, archive* disk) const {
        if (status < ARCHIVE_WARN)
            fail(causeIn(disk));
    }

    [[noreturn]] void fail(const Message& cause) const {
        throw Error(Message::tr("Cannot unpack %1: %2").arg(m_path, cause));
    }

private:
    static Message causeIn(archive* handle) {
        return Message::verbatim(QString::fromLocal8Bit(archive_error_string(handle)).trimmed());
    }

    // libarchive reports a zip's wrong CRC as a warning, and a damaged tar header as "retry". Both are
    // failures here.
    qint64 checkReading(qint64 status) const {
        if (m_feed)
            m_feed->rethrowFailure();
        if (status >= 0)
            return status;
        if (const int cause = archive_errno(m_handle.get()); cause == EIO || cause == ENOMEM)
            fail(causeIn(m_handle.get()));
        throw DamagedArchive(m_path, causeIn(m_handle.get()));
    }

    void refusePastLimit(qint64 more) const {
        if (more > unpackedLimit - m_unpacked)
            fail(Message::tr("it unpacks to more than the limit of %1.").arg(sizeText(unpackedLimit)));
    }

    QString m_path;
    QFile m_file;
    std::optional<ArchiveFeed> m_feed;
    Handle m_handle{archive_read_new(), archive_free};
    QByteArray m_buffer{mebibyte, Qt::Uninitialized};
    qint64 m_unpacked = 0;
    int m_entries = 0;
};

void unpack(Reader& reader, const QByteArray& root, const std::function<void()>& onEntry) {
    const Handle disk(archive_write_disk_new(), archive_free);
    archive_write_disk_set_options(disk.get(), ARCHIVE_EXTRACT_TIME | ARCHIVE_EXTRACT_SECURE_SYMLINKS |
                                                   ARCHIVE_EXTRACT_SECURE_NODOTDOT);
    const auto inside = [&](const QByteArray& name) {
        if (name.startsWith('/') || name.split('/').contains(".."))
            reader.fail(
                Message::tr("its entry “%1” points outside the folder.").arg(QFile::decodeName(name)));
        return QByteArray(root + '/' + name);
    };
    while (archive_entry* entry = reader.next()) {
        if (onEntry)
            onEntry();
        const auto type = archive_entry_filetype(entry);
        if (type == AE_IFBLK || type == AE_IFCHR || type == AE_IFIFO || type == AE_IFSOCK)
            reader.fail(Message::tr("its entry “%1” is not a file, a folder or a link.")
                            .arg(QFile::decodeName(archive_entry_pathname(entry))));
        if (type == AE_IFDIR) // the folder must be writable, to be patched, configured and later removed
            archive_entry_set_perm(entry, archive_entry_perm(entry) | S_IRWXU);
        archive_entry_copy_pathname(entry, inside(archive_entry_pathname(entry)).constData());
        if (const char* target = archive_entry_hardlink(entry))
            archive_entry_copy_hardlink(entry, inside(target).constData());
        reader.checkWriting(archive_write_header(disk.get(), entry), disk.get());
        for (auto block = reader.read(); !block.isEmpty(); block = reader.read()) {
            // A full disk is only a warning to libarchive.
            if (archive_write_data(disk.get(), block.data(), block.size()) < 0)
                reader.checkWriting(ARCHIVE_FATAL, disk.get());
        }
    }
    reader.checkWriting(archive_write_close(disk.get()), disk.get());
}

} // namespace

void extractArchive(const QString& archive, const QString& folder, const std::function<void()>& onEntry) {
    Reader reader(archive);
    const QString scratch = folder + ".part";
    removeFolder(scratch);
    makeFolder(scratch);
    const auto cleanUp = qScopeGuard([&] { QDir(scratch).removeRecursively(); });
    // The path must be canonical, because libarchive refuses symbolic links anywhere in it.
    unpack(reader, QFile::encodeName(QDir(scratch).canonicalPath()), onEntry);

    const auto top =
        QDir(scratch).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden | QDir::System);
    const bool wrapped = top.size() == 1 && top.first().isDir() && !top.first().isSymLink();
    removeFolder(folder);
    movePath(wrapped ? top.first().filePath() : scratch, folder);
}

QByteArray readArchiveMember(const QString& archive, const QRegularExpression& name) {
    Reader reader(archive);
    while (archive_entry* entry = reader.next()) {
        if (name.match(QFile::decodeName(archive_entry_pathname(entry))).hasMatch())
            return reader.read().toByteArray();
    }
    return {};
}

} // namespace wheelwright
