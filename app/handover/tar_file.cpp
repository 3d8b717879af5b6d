#include "handover/tar_file.h"

#include "base/error.h"
#include "base/files.h"
#include "base/save_file.h"

#include <QCryptographicHash>
#include <QDateTime>

#include <archive.h>
#include <archive_entry.h>

namespace wheelwright {

TarFile::TarFile(const QString& path, QString topFolder, WorkProgress& progress)
    : m_file(path), m_topFolder(std::move(topFolder)), m_progress(progress),
      m_archive(archive_write_new(), archive_write_free) {
    if (!m_file.open(QIODevice::WriteOnly))
        throw Error(Message::tr("Cannot write %1: %2").arg(path, m_file.errorString()));
    check(archive_write_set_format_gnutar(m_archive.get()));
    const QString name = m_file.fileName().toLower();
    if (name.endsWith(".gz") || name.endsWith(".tgz")) // or tar would be misled by the name
        check(archive_write_add_filter_gzip(m_archive.get()));
    check(archive_write_open_fd(m_archive.get(), m_file.handle()));
}

QString TarFile::add(const QString& member, const QString& file) {
    QFile source(file);
    if (!source.open(QIODevice::ReadOnly))
        throw Error(Message::tr("Cannot read %1: %2").arg(file, source.errorString()));
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry_set_pathname(entry.get(), QFile::encodeName(m_topFolder + '/' + member).constData());
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    archive_entry_set_perm(entry.get(), member.endsWith(".sh") ? 0755 : 0644);
    archive_entry_set_size(entry.get(), source.size());
    archive_entry_set_mtime(entry.get(), QDateTime::currentSecsSinceEpoch(), 0);
    check(archive_write_header(m_archive.get(), entry.get()));

    QCryptographicHash hash(QCryptographicHash::Sha256);
    while (!source.atEnd()) {
        m_progress.checkpoint();
        const QByteArray bytes = source.read(mebibyte);
        if (bytes.isEmpty())
            throw Error(Message::tr("Cannot read %1: %2").arg(file, source.errorString()));
        check(archive_write_data(m_archive.get(), bytes.constData(), bytes.size()));
        hash.addData(bytes);
        m_progress.done += bytes.size();
    }
    return hash.result().toHex();
}

void TarFile::finish() {
    check(archive_write_close(m_archive.get()));
    if (!flushAndCommit(m_file))
        throw Error(Message::tr("Cannot write %1: %2").arg(m_file.fileName(), m_file.errorString()));
}

void TarFile::check(qint64 status) const {
    if (status < ARCHIVE_OK)
        throw Error(Message::tr("Cannot write %1: %2")
                        .arg(m_file.fileName(), qt_error_string(archive_errno(m_archive.get()))));
}

} // namespace wheelwright
