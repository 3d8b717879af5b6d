#include "record/append_file.h"

#include "base/error.h"
#include "base/files.h"

#include <fcntl.h>

namespace wheelwright {

namespace {

constexpr qint64 reservedBytes = 4 * mebibyte;

} // namespace

AppendFile::AppendFile(const QString& path) : m_file(path) {
    if (!m_file.open(QIODevice::Append | QIODevice::Unbuffered))
        throw Error(Message::tr("Cannot write %1: %2").arg(path, m_file.errorString()));
    reserve();
    QFile earlier(path); // a killed runner may have left half a line
    if (size() > 0 && earlier.open(QIODevice::ReadOnly) && earlier.seek(size() - 1) &&
        earlier.read(1) != "\n")
        write("\n");
}

AppendFile::~AppendFile() {
    m_file.resize(size()); // frees the reserved space
}

void AppendFile::reserve() {
    fallocate(m_file.handle(), FALLOC_FL_KEEP_SIZE, size(), reservedBytes);
    m_sinceReserved = 0;
}

void AppendFile::write(const QByteArray& bytes) {
    if (m_file.write(bytes) != bytes.size())
        m_problem = m_file.errorString();
    m_sinceReserved += bytes.size();
    if (m_sinceReserved > reservedBytes / 4)
        reserve();
}

void AppendFile::throwIfUnwritable() const {
    if (!m_problem.isEmpty())
        throw Error(Message::tr("Cannot write %1: %2").arg(m_file.fileName(), m_problem));
}

} // namespace wheelwright
