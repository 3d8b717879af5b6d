#include "artifact/members.h"

#include "artifact/kind.h"
#include "base/archive.h"
#include "base/error.h"
#include "base/units.h"

#include <QLocale>

#include <archive.h>
#include <archive_entry.h>

namespace wheelwright {

MemberReader::MemberReader(const QString& wheel)
    : m_file(wheel), m_archive(archive_read_new(), archive_read_free) {
    if (!m_file.open(QIODevice::ReadOnly))
        fail(Message::verbatim(m_file.errorString()));
    const bool isLibrary = kindOfFile(wheel) == ArtifactKind::Library;
    if (isLibrary) {
        archive_read_support_filter_gzip(m_archive.get());
        archive_read_support_format_tar(m_archive.get());
    } else { // As pip does, go by the directory at the end, which a download that was cut short lacks.
        archive_read_support_format_zip_seekable(m_archive.get());
    }
    constexpr size_t blockSize = 0x10000;
    if (archive_read_open_fd(m_archive.get(), m_file.handle(), blockSize) != ARCHIVE_OK)
        fail(isLibrary ? Message::tr("it is not a tar archive.")
                       : Message::tr("it is no zip archive, or only the beginning of one."));
}

bool MemberReader::next() {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(m_archive.get(), &entry);
    if (status == ARCHIVE_EOF)
        return false;
    if (status != ARCHIVE_WARN) // a name in another encoding
        checked(status);
    m_name = QFile::decodeName(archive_entry_pathname(entry));
    if (m_name.startsWith("./"))
        m_name.remove(0, 2);
    m_isLink = archive_entry_symlink(entry) != nullptr || archive_entry_hardlink(entry) != nullptr;
    m_unread = m_size = archive_entry_size(entry);
    if (++m_entries > entryLimit)
        fail(Message::tr("it has more entries than the limit of %1.").arg(QLocale().toString(entryLimit)));
    if (m_size < 0 || m_size > unpackedLimit - m_declared)
        fail(Message::tr("it unpacks to more than the limit of %1.").arg(sizeText(unpackedLimit)));
    m_declared += m_size;
    return true;
}

qint64 MemberReader::read(char* into, qint64 count) {
    const qint64 got = checked(archive_read_data(m_archive.get(), into, count));
    m_unread -= got;
    if (m_unread < 0)
        fail(Message::tr("its entry “%1” is damaged.").arg(m_name));
    return got;
}

qint64 MemberReader::checked(qint64 status) const {
    if (status < 0)
        fail(Message::tr("its entry “%1” is damaged: %2")
                 .arg(m_name, QString::fromLocal8Bit(archive_error_string(m_archive.get()))));
    return status;
}

void MemberReader::fail(const Message& cause) const {
    throw Error(Message::tr("Cannot unpack %1: %2").arg(m_file.fileName(), cause));
}

} // namespace wheelwright
