#include "report/cache_hits.h"

#include "base/error.h"
#include "log/log_reader.h"
#include "log/plain_line.h"

#include <QRegularExpression>

namespace wheelwright {

std::optional<CacheHits> parseCacheHits(const QString& line) {
    static const QRegularExpression summary(R"(^INFO: (\d{1,9}) process(?:es)?(?:: (.*)|, ([a-z -]+))?\.$)");
    static const QRegularExpression part(R"((\d{1,9}) ([^,]+))");
    if (!line.contains(u" process"))
        return std::nullopt;
    const QByteArray bytes = line.toUtf8();
    PlainLine plain;
    plain.assign(bytes);
    const auto match = summary.match(plain.text());
    if (!match.hasMatch())
        return std::nullopt;
    // Old Bazels write "12 processes, local." when all are of one kind.
    const QString parts =
        match.capturedLength(3) > 0 ? match.captured(1) + ' ' + match.captured(3) : match.captured(2);
    CacheHits count;
    for (const auto& kind : part.globalMatch(parts)) {
        if (kind.captured(2) != "internal")
            (kind.captured(2).endsWith("cache hit") ? count.hits : count.executed) +=
                kind.captured(1).toLongLong();
    }
    return count;
}

std::optional<CacheHits> lastCacheHits(const QString& logPath, qint64 offset) {
    std::optional<CacheHits> last;
    readLines(logPath, offset, [&](const QString& line, qint64 at) {
        if (const auto count = parseCacheHits(line))
            last = {count->hits, count->executed, at};
    });
    return last;
}

QString cacheHitsText(const CacheHits& count) {
    const qint64 all = count.hits + count.executed;
    return Tr::tr("%L1 of %Ln action(s) came from a cache (%2%).", nullptr,
                  static_cast<int>(std::min<qint64>(all, INT_MAX)))
        .arg(count.hits)
        .arg(all > 0 ? 100 * count.hits / all : 0);
}

} // namespace wheelwright
