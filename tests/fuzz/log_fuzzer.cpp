// libFuzzer's entry to the parsers of logs. tests/fuzz/run builds and starts it.
#include "base/error.h"
#include "base/locations.h"
#include "base/translations.h"
#include "diagnosis/pasted_log.h"
#include "log/first_error.h"
#include "log/line_set.h"
#include "log/log_excerpt.h"
#include "log/log_indexer.h"
#include "log/log_pattern.h"
#include "log/plain_line.h"
#include "log/progress.h"
#include "log/source_place.h"
#include "log/stamps.h"

#include <QDir>
#include <QLocale>

#include <sys/mman.h>
#include <unistd.h>

using namespace wheelwright;

namespace {

void require(bool holds, const char* what) {
    if (!holds)
        qFatal("Broken: %s", what);
}

QList<std::pair<qint64, QString>> linesOf(QByteArrayView log, qsizetype chunk) {
    QList<std::pair<qint64, QString>> lines;
    LineSplitter splitter([&](const QString& line, qint64 offset) { lines.emplace_back(offset, line); });
    for (qsizetype at = 0; at < log.size(); at += chunk)
        splitter.feed(log.sliced(at, std::min(chunk, log.size() - at)));
    splitter.finish();
    return lines;
}

void parseLine(const QString& line) {
    require(!line.contains('\x1b') && !line.contains('\r'), "a clean line has no escapes or returns");
    parseProgress(line);
    for (const SourcePlace& place : sourcePlacesIn(line))
        require(place.from >= 0 && place.from < place.to && place.to <= line.size(),
                "a place lies in its line");

    // In memory of just its size, so that reading past either end is caught.
    const QByteArray utf8 = line.toUtf8();
    const std::vector<char> exact(utf8.begin(), utf8.end());
    const QByteArrayView bytes(exact.data(), std::ssize(exact));
    const qsizetype messageAt = classifyLine(bytes).messageAt;
    require(messageAt >= 0 && messageAt <= bytes.size(), "a message lies in its line");
    require(clockStampLength(bytes) <= bytes.size(), "a time lies in its line");
    require(stampLength(bytes) <= bytes.size(), "a stamp lies in its line");

    static const LogPattern pattern({R"(\berror\b.?|é*$)", true});
    for (const TextSpan& span : pattern.spansIn(line.left(200)))
        require(span.from <= span.to && span.to <= line.size(), "a match lies in its line");
}

// Through the readers, which also unpack gzip and decode UTF-16.
void indexFile(QByteArrayView log) {
    static const int descriptor = memfd_create("log", 0);
    static const QString path = QString("/proc/self/fd/%1").arg(descriptor);
    require(ftruncate(descriptor, 0) == 0 && pwrite(descriptor, log.data(), log.size(), 0) == log.size(),
            "writing");
    firstError(path, 0);

    LogExcerpt all{.from = {0}};
    const auto store = std::make_shared<LogStore>(path);
    LogIndexer indexer(store);
    for (IndexSlice slice; !slice.reachedEnd;) {
        if (slice.endsMidLine)
            all.starts.removeLast();
        slice = indexer.next();
        all.starts.append(slice.lines);
    }
    for (qint64 line = 0; line < all.starts.count(); ++line) {
        require(all.starts.lineAt(all.starts.startOf(line)) == line, "a line's start is in that line");
        all.lines.add(line);
    }
    all.store = store;
    all.to = {all.starts.count() - 1, TextPosition::lineEnd};
    require(all.text().count('\n') == std::max<qint64>(0, all.to.line), "a copy has every line");
}

} // namespace

// In place of the product's functions, which read the user's settings.
QString wheelwright::cacheFolder() {
    return QDir::tempPath();
}

QString wheelwright::currentLanguage() {
    return "en";
}

QLocale wheelwright::textLocale() {
    return {QLocale::English};
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    QByteArray log(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    QByteArray scratch;
    cleanBytes(QByteArrayView(data, log.size()), scratch);
    QList<PastedLine> pasted;
    for (const QByteArray& raw : log.split('\n')) {
        PlainLine line;
        line.assign(raw);
        line.kind();
        pasted << PastedLine{QString::fromUtf8(raw), pasted.size()};
    }
    for (const Reading& reading : otherReadings(pasted))
        require(std::ranges::is_sorted(reading.lines, {}, &PastedLine::number), "a reading keeps the order");
    if (log.startsWith("long") && !log.contains('\n')) // a way for short inputs to pass the limit on a line
        log = log.repeated(2 * lineLengthLimit / log.size());

    const auto lines = linesOf(log, log.size());
    require(lines == linesOf(log, 1 + log.size() / 40 + log.size() % 7), "chunks make no difference");
    for (const auto& [offset, line] : lines)
        parseLine(line);
    try {
        indexFile(log);
    } catch (const Error& error) {
        require(log.startsWith("\x1f\x8b"), error.what());
    }
    return 0;
}
