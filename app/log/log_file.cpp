#include "log/log_file.h"

#include "base/background.h"
#include "base/error.h"
#include "base/files.h"
#include "base/units.h"
#include "log/lines.h"

#include <QFileInfo>

#include <algorithm>

namespace wheelwright {
namespace {

constexpr qint64 sizeLimit = 16 * gibibyte;

struct Indexed {
    std::vector<qint64> lineStarts;
    qint64 end = 0;
};

// One slice at a time, so the first screen shows at once and closing never waits long.
Indexed indexSlice(const QString& path, qint64 from) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(from))
        return {.end = from};
    const QByteArray slice = file.read(4 * mebibyte);
    Indexed indexed{.end = from + slice.size()};
    for (qsizetype at = slice.indexOf('\n'); at >= 0; at = slice.indexOf('\n', at + 1))
        indexed.lineStarts.push_back(from + at + 1);
    return indexed;
}

} // namespace

LogFile::LogFile(const QString& path, QObject* parent) : QObject(parent), m_file(path) {
    if (!QFileInfo(path).isFile())
        throw Error(Tr::tr("There is no file %1.").arg(path));
    if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw Error(Tr::tr("Cannot read %1: %2").arg(path, m_file.errorString()));
    if (m_file.size() > sizeLimit)
        throw Error(Tr::tr("%1 is larger than the limit of %2.").arg(path, sizeText(sizeLimit)));
    refresh();
}

void LogFile::refresh() {
    m_askedAgain = m_indexing;
    if (std::exchange(m_indexing, true))
        return;
    inBackground(
        this, [path = path(), from = m_indexed] { return indexSlice(path, from); },
        [this](const Indexed& indexed) {
            m_indexing = false;
            m_lineStarts.insert(m_lineStarts.end(), indexed.lineStarts.begin(), indexed.lineStarts.end());
            const bool added = std::exchange(m_indexed, indexed.end) != indexed.end;
            if (added || m_askedAgain)
                refresh();
            if (added)
                emit grew();
        });
}

qint64 LogFile::lineCount() const {
    return std::ssize(m_lineStarts) - (m_lineStarts.back() == m_indexed ? 1 : 0);
}

QString LogFile::line(qint64 index) {
    if (index < 0 || index >= lineCount())
        return {};
    const qint64 start = m_lineStarts[index];
    const qint64 length =
        (index + 1 < std::ssize(m_lineStarts) ? m_lineStarts[index + 1] : m_indexed) - start;
    m_file.seek(start);
    const QByteArray raw = m_file.read(std::min<qint64>(length, lineLengthLimit + 1));
    const bool isCut = raw.size() > lineLengthLimit && !raw.endsWith('\n');
    return isCut ? cleanLine(raw.first(lineLengthLimit)) + "…" : cleanLine(raw);
}

qint64 LogFile::lineAt(qint64 offset) const {
    return std::ranges::upper_bound(m_lineStarts, offset) - m_lineStarts.begin() - 1;
}

} // namespace wheelwright
