#include "log/log_excerpt.h"

#include "base/error.h"
#include "base/files.h"
#include "base/units.h"
#include "log/stamps.h"

namespace wheelwright {

QList<ByteSpan> LogExcerpt::spans() const {
    QList<ByteSpan> spans;
    const qint64 last = lines.countBefore(to.line + 1);
    for (qint64 index = lines.countBefore(from.line); index < last;) {
        const qint64 first = lines.at(index);
        const qint64 end = std::min(lines.endOfRun(first), to.line + 1);
        spans << ByteSpan{starts.startOf(first), starts.startOf(end)};
        index += end - first;
    }
    return spans;
}

QString LogExcerpt::text() const {
    constexpr qint64 copyLimit = 256 * mebibyte;
    const QList<ByteSpan> parts = spans();
    qint64 size = 0;
    for (const ByteSpan& span : parts)
        size += span.to - span.from;
    if (size > copyLimit)
        throw Error(Tr::tr("The selection is larger than %1, the limit for copying. Export it instead.")
                        .arg(sizeText(copyLimit)));

    QString text;
    qsizetype lastStart = 0;
    QByteArray buffer;
    QByteArray scratch;
    const auto addLine = [&](QByteArrayView raw, bool /*isEnded*/) {
        const QByteArrayView line = cleanBytes(raw, scratch);
        lastStart = text.size();
        text += QString::fromUtf8(line.sliced(clockStampLength(line)));
        text += '\n';
    };
    for (const ByteSpan& span : parts)
        splitAt('\n', store->read(span.from, span.to - span.from, buffer), addLine);
    text.chop(1);
    if (lines.contains(to.line) && to.column < text.size() - lastStart)
        text.truncate(lastStart + to.column);
    if (lines.contains(from.line)) {
        const qsizetype feed = text.indexOf('\n');
        text.remove(0, feed < 0 ? from.column : std::min(from.column, feed));
    }
    return text;
}

} // namespace wheelwright
