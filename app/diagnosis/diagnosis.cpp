#include "diagnosis/diagnosis.h"

#include "base/error.h"
#include "base/files.h"
#include "base/locations.h"
#include "base/units.h"
#include "diagnosis/examiner.h"
#include "log/lines.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace wheelwright {
namespace {

constexpr qint64 sizeLimit = 16 * gibibyte;

void requireWithinLimit(const QFile& file, qint64 size) {
    if (size > sizeLimit)
        throw Error(
            Tr::tr("%1 is larger than %2, the limit for a log.").arg(file.fileName(), sizeText(sizeLimit)));
}

QByteArray readChunk(QFile& file, qint64 most = mebibyte) {
    QByteArray chunk = file.read(most);
    if (file.error() != QFile::NoError)
        throw Error(Tr::tr("Cannot read %1: %2").arg(file.fileName(), file.errorString()));
    return chunk;
}

// Reads up to `offset`, and gives the number of the line there.
qint64 skipTo(QFile& file, qint64 offset) {
    qint64 line = 1;
    while (offset > 0) {
        const QByteArray chunk = readChunk(file, std::min(offset, mebibyte));
        if (chunk.isEmpty())
            break;
        line += chunk.count('\n');
        offset -= chunk.size();
    }
    return line;
}

// A terminal would overwrite what precedes a carriage return, but it may be the error itself.
void feedEachRedraw(LineSplitter& splitter, QByteArrayView text) {
    for (qsizetype end = text.indexOf('\r'); end >= 0; end = text.indexOf('\r')) {
        splitter.feed(text.first(end + 1));
        splitter.finish();
        text = text.sliced(end + 1);
    }
    splitter.feed(text);
}

} // namespace

LogDiagnosis diagnoseLog(const QString& path, qint64 fromOffset) {
    if (QFileInfo(path).isDir())
        throw Error(Tr::tr("%1 is a folder, not a log.").arg(path));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("Cannot read %1: %2").arg(path, file.errorString()));
    requireWithinLimit(file, file.size());
    const auto encoding = QStringConverter::encodingForData(file.peek(4)).value_or(QStringConverter::Utf8);
    QStringDecoder decoder(encoding);

    Examiner examiner(loadRules(dataFolder()));
    qint64 line = skipTo(file, fromOffset);
    LineSplitter splitter([&](const QString& text, qint64 offset) { examiner.see(text, line, offset); },
                          fromOffset);
    qint64 size = fromOffset;
    for (QByteArray chunk = readChunk(file); !chunk.isEmpty(); chunk = readChunk(file)) {
        requireWithinLimit(file, size += chunk.size()); // a pipe has no size to ask for
        if (encoding != QStringConverter::Utf8)
            chunk = QString(decoder(chunk)).toUtf8();
        QByteArrayView rest(chunk);
        for (qsizetype end = rest.indexOf('\n'); end >= 0; end = rest.indexOf('\n')) {
            feedEachRedraw(splitter, rest.first(end + 1));
            rest = rest.sliced(end + 1);
            ++line;
        }
        feedEachRedraw(splitter, rest);
    }
    splitter.finish();
    return examiner.result();
}

QString outcomeId(Outcome outcome) {
    static const QStringList ids{"succeeded", "failed", "interrupted", "unknown"};
    return ids[static_cast<int>(outcome)];
}

} // namespace wheelwright
