#include "log/log_store.h"

#include "base/error.h"
#include "base/files.h"
#include "base/locations.h"

#include <QFileInfo>
#include <QTemporaryFile>

#include <unistd.h>

namespace wheelwright {

LogStore::LogStore(const QString& path) : m_path(path) {
    if (!QFileInfo(path).isFile())
        throw Error(Tr::tr("There is no file %1.").arg(path));
    auto reader = std::make_unique<LogReader>(path);
    if (reader->isPlain()) {
        m_file = std::make_unique<QFile>(path);
        if (!m_file->open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            throw Error(Tr::tr("Cannot read %1: %2").arg(path, m_file->errorString()));
    } else {
        makeFolder(cacheFolder()); // not /tmp, which may be held in RAM
        auto spool = std::make_unique<QTemporaryFile>(cacheFolder() + "/log-XXXXXX");
        if (!spool->open())
            throw Error(Tr::tr("Cannot write %1: %2").arg(cacheFolder(), spool->errorString()));
        m_file = std::move(spool);
        m_converter = std::move(reader);
    }
    m_descriptor = m_file->handle();
}

QByteArrayView LogStore::read(qint64 offset, qint64 size, QByteArray& buffer) const {
    if (buffer.size() < size)
        buffer.resize(size);
    return {buffer.constData(), std::max<qint64>(0, ::pread(m_descriptor, buffer.data(), size, offset))};
}

QByteArrayView LogStore::readNextChunk(qint64 offset, QByteArray& buffer) {
    if (m_converter) {
        const QByteArrayView chunk = m_converter->read(chunkSize);
        if (m_file->write(chunk.data(), chunk.size()) != chunk.size() || !m_file->flush())
            throw Error(Tr::tr("Cannot write %1: %2").arg(cacheFolder(), m_file->errorString()));
        return chunk;
    }
    buffer.resize(chunkSize);
    const qint64 count = ::pread(m_descriptor, buffer.data(), chunkSize, offset);
    if (count < 0)
        throw Error(Tr::tr("Cannot read %1: %2").arg(m_path, qt_error_string()));
    refusePastLogLimit(m_path, offset + count);
    return {buffer.constData(), count};
}

double LogStore::shareRead(qint64 offset) const {
    return m_converter
               ? m_converter->shareRead()
               : static_cast<double>(offset) / static_cast<double>(std::max(offset + 1, m_file->size()));
}

} // namespace wheelwright
