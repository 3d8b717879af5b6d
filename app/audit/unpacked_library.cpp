#include "audit/unpacked_library.h"

#include "base/error.h"
#include "base/files.h"
#include "base/locations.h"

namespace wheelwright {

UnpackedLibrary::UnpackedLibrary(QString name, qint64 size)
    : m_name(std::move(name)), m_file(cacheFolder() + "/library-XXXXXX") {
    constexpr qint64 largestInMemory = 32 * mebibyte;
    if (size <= largestInMemory) {
        m_inMemory.reserve(size);
        return;
    }
    makeFolder(cacheFolder());
    if (!m_file.open())
        fail();
}

void UnpackedLibrary::append(QByteArrayView bytes) {
    if (!m_file.isOpen())
        m_inMemory.append(bytes);
    else if (m_file.write(bytes.data(), bytes.size()) != bytes.size())
        fail();
}

std::span<char> UnpackedLibrary::content() {
    if (!m_file.isOpen())
        return m_inMemory;
    void* mapped = m_file.flush() ? m_file.map(0, m_file.size()) : nullptr;
    if (!mapped)
        fail();
    return {static_cast<char*>(mapped), static_cast<size_t>(m_file.size())};
}

void UnpackedLibrary::fail() const {
    throw Error(Message::tr("Cannot read %1 through a temporary file in %2: %3")
                    .arg(m_name, cacheFolder(), m_file.errorString()));
}

} // namespace wheelwright
