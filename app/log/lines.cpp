#include "log/lines.h"

#include <QRegularExpression>

namespace wheelwright {

QString cleanLine(QByteArrayView raw) {
    QString line = QString::fromUtf8(raw);
    if (line.contains('\x1b')) {
        static const QRegularExpression escape(R"(\x1b\[[0-9;?]*[A-Za-z])");
        line.remove(escape);
    }
    while (line.endsWith('\n') || line.endsWith('\r'))
        line.chop(1);
    return line.mid(line.lastIndexOf('\r') + 1);
}

LineSplitter::LineSplitter(Handler handler, qint64 offset)
    : m_handler(std::move(handler)), m_lineStart(offset), m_position(offset) {}

void LineSplitter::feed(QByteArrayView chunk) {
    while (!chunk.isEmpty()) {
        const qsizetype end = chunk.indexOf('\n');
        const qsizetype length = end < 0 ? chunk.size() : end + 1;
        m_pending += chunk.first(std::min(length, lineLengthLimit - m_pending.size()));
        m_position += length;
        chunk = chunk.sliced(length);
        if (end >= 0)
            finish();
    }
}

void LineSplitter::finish() {
    if (!m_pending.isEmpty())
        m_handler(cleanLine(m_pending), m_lineStart);
    m_pending.clear();
    m_lineStart = m_position;
}

} // namespace wheelwright
