#include "log/log_file.h"

#include "base/error.h"
#include "log/stamps.h"

#include <QFutureWatcher>
#include <QRegularExpression>
#include <QtConcurrentRun>

namespace wheelwright {

LogFile::LogFile(const QString& path, QObject* parent)
    : QObject(parent), m_path(path), m_store(std::make_shared<LogStore>(path)),
      m_indexer(std::make_shared<LogIndexer>(m_store)) {
    refresh();
}

void LogFile::refresh() {
    m_askedAgain = m_indexing;
    if (!m_problem.isEmpty() || std::exchange(m_indexing, true))
        return;
    // The worker runs only a few slices ahead of a busy window, so closing the window never waits long.
    static constexpr int slicesAhead = 6;
    using Slice = std::shared_ptr<IndexSlice>;
    auto* watcher = new QFutureWatcher<Slice>(this);
    connect(watcher, &QFutureWatcherBase::finished, watcher, &QObject::deleteLater);
    connect(watcher, &QFutureWatcherBase::resultReadyAt, this, [this, watcher](int number) {
        const IndexSlice slice = std::move(*watcher->resultAt(number));
        take(slice, slice.reachedEnd || number + 1 == slicesAhead);
    });
    watcher->setFuture(QtConcurrent::run([indexer = m_indexer](QPromise<Slice>& promise) {
        bool reachedEnd = false;
        for (int number = 0; number < slicesAhead && !reachedEnd; ++number) {
            const auto slice = std::make_shared<IndexSlice>(indexer->next());
            reachedEnd = slice->reachedEnd;
            promise.addResult(slice);
        }
    }));
}

void LogFile::take(const IndexSlice& slice, bool isLast) {
    constexpr qint64 lineLimit = 500'000'000; // 2 GB of index
    m_indexing = !isLast;
    m_problem = slice.problem;
    m_shareIndexed = slice.shareRead;
    if (lineCount() > lineLimit)
        m_problem =
            Tr::tr("%1 has more lines than the limit of %L2.").arg(m_path, QLocale().toString(lineLimit));
    m_isBehind = !slice.reachedEnd && m_problem.isEmpty();
    if (isLast && (m_isBehind || m_askedAgain))
        refresh(); // started first, so that indexing continues while this slice is shown

    if (slice.wasRewritten || (!slice.lines.empty() && slice.lines.back().end != indexedSize()))
        emit grew(append(slice));
    if (!m_indexing)
        emit caughtUp();
}

qint64 LogFile::append(const IndexSlice& slice) {
    const qint64 first = slice.wasRewritten ? 0 : lineCount() - (m_endsMidLine ? 1 : 0);
    forgetFrom(first);
    m_endsMidLine = slice.endsMidLine;
    m_starts.append(slice.lines);
    for (const IndexSlice::Overlong& overlong : slice.overlong)
        m_overlong.insert(first + overlong.line, overlong);
    for (const auto& [index, role, messageHash] : slice.classified) {
        const qint64 line = first + index;
        if (role == LineRole::Progress || role == LineRole::Loading)
            m_progress.add(line);
        if (role == LineRole::Error)
            m_errors.add(line, messageHash);
        else if (role == LineRole::Warning)
            m_warnings.add(line, messageHash);
        else if (role != LineRole::Progress)
            noteInRuns(m_runs, line, role);
    }
    return first;
}

// `line` is either 0, the last line, or past the end.
void LogFile::forgetFrom(qint64 line) {
    m_progress.removeFrom(line);
    if (line == 0) {
        m_starts = {};
        m_overlong.clear();
        m_errors = m_warnings = {};
        m_runs.clear();
    } else if (line < lineCount()) {
        m_starts.removeLast();
        m_errors.removeIfLast(line);
        m_warnings.removeIfLast(line);
    }
}

QByteArray LogFile::cleaned(qint64 index) const {
    if (index < 0 || index >= lineCount())
        return {};
    const IndexSlice::Overlong overlong = m_overlong.value(index);
    const qint64 start = m_starts.startOf(index) + overlong.skipped;
    const qint64 size = std::min<qint64>(m_starts.startOf(index + 1) - start, lineLengthLimit);
    QByteArray buffer;
    QByteArray scratch;
    return cleanBytes(m_store->read(start, size, buffer), scratch).toByteArray() +
           (overlong.isCut ? "…" : "");
}

QString LogFile::line(qint64 index) const {
    const QByteArray bytes = cleaned(index);
    return QString::fromUtf8(QByteArrayView(bytes).sliced(clockStampLength(bytes)));
}

QString LogFile::message(qint64 index) const {
    const QByteArray bytes = cleaned(index);
    return QString::fromUtf8(QByteArrayView(bytes).sliced(classifyLine(bytes).messageAt));
}

QString LogFile::clockTime(qint64 index) const {
    static const QRegularExpression time(R"(\d\d:\d\d:\d\d)");
    const QByteArray bytes = cleaned(index);
    return time.match(QString::fromLatin1(bytes.first(clockStampLength(bytes)))).captured();
}

} // namespace wheelwright
