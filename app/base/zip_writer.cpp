#include "base/zip_writer.h"

#include "base/error.h"

#include <QDateTime>

#include <archive.h>
#include <archive_entry.h>

namespace wheelwright {

ZipWriter::ZipWriter(QIODevice& device, QString name)
    : m_device(device), m_name(std::move(name)), m_handle(archive_write_new(), archive_write_free) {
    const auto store = [](archive* handle, void* self, const void* bytes, size_t size) -> la_ssize_t {
        const auto& writer = *static_cast<ZipWriter*>(self);
        const auto count = static_cast<qint64>(size);
        if (writer.m_isAbandoned || writer.m_device.write(static_cast<const char*>(bytes), count) == count)
            return count;
        archive_set_error(handle, EIO, "%s", qUtf8Printable(writer.m_device.errorString()));
        return -1;
    };
    check(archive_write_set_format_zip(m_handle.get()));
    check(archive_write_set_bytes_in_last_block(m_handle.get(), 1));
    check(archive_write_open(m_handle.get(), this, nullptr, store, nullptr));
}

// libarchive writes the zip's directory when it is freed, which would make an unfinished archive look
// complete.
ZipWriter::~ZipWriter() {
    m_isAbandoned = true;
    m_handle.reset();
}

void ZipWriter::startMember(const QString& member) {
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry_set_pathname_utf8(entry.get(), qUtf8Printable(member));
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    archive_entry_set_perm(entry.get(), 0644);
    archive_entry_set_mtime(entry.get(), QDateTime::currentSecsSinceEpoch(), 0);
    check(archive_write_header(m_handle.get(), entry.get()));
}

void ZipWriter::write(QByteArrayView bytes) {
    if (!bytes.isEmpty())
        check(archive_write_data(m_handle.get(), bytes.data(), bytes.size()));
}

void ZipWriter::finish() {
    check(archive_write_close(m_handle.get()));
}

void ZipWriter::check(qint64 status) const {
    if (status < ARCHIVE_OK)
        throw Error(Message::tr("Cannot write %1: %2")
                        .arg(m_name, QString::fromUtf8(archive_error_string(m_handle.get()))));
}

} // namespace wheelwright
