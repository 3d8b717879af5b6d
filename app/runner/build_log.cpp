#include "runner/build_log.h"

#include "base/output.h"

#include <algorithm>

namespace wheelwright {

BuildLog::BuildLog(const QString& path, QByteArrayList secrets, LineSplitter::Handler onLine)
    : m_file(path), m_secrets(std::move(secrets)), m_lines(std::move(onLine)) {
    // One may hold another, and would then be left in part.
    std::ranges::sort(m_secrets, std::greater(), &QByteArray::size);
}

void BuildLog::write(const QByteArray& chunk) {
    m_held += chunk;
    for (const QByteArray& secret : std::as_const(m_secrets))
        m_held.replace(secret, "***");
    qsizetype keep = 0;
    for (const QByteArray& secret : std::as_const(m_secrets)) {
        for (qsizetype length = secret.size() - 1; length > keep; --length) {
            if (m_held.endsWith(secret.first(length)))
                keep = length;
        }
    }
    store(m_held.chopped(keep));
    m_held = m_held.last(keep);
}

void BuildLog::endLine() {
    store(std::exchange(m_held, {}));
    if (m_midLine)
        store("\n");
}

void BuildLog::store(const QByteArray& bytes) {
    if (bytes.isEmpty())
        return;
    m_file.write(bytes);
    m_midLine = !bytes.endsWith('\n');
    printOut(bytes);
    m_lines.feed(bytes);
}

} // namespace wheelwright
