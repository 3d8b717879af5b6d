#include "log/log_search.h"

#include "base/error.h"
#include "log/stamps.h"

#include <QFutureWatcher>
#include <QtConcurrentMap>

namespace wheelwright {

struct SearchHits {
    std::vector<qint64> lines;
    QString problem;
};

namespace {

using Block = LineStarts::Block;

class BlockSearcher {
public:
    BlockSearcher(const LogStore& store, const LogPattern& pattern, const std::atomic_bool& abandoned)
        : m_store(store), m_pattern(pattern), m_finder(pattern), m_abandoned(abandoned) {}

    SearchHits search(const QList<Block>& blocks) {
        try {
            for (const Block& block : blocks) {
                if (block.needsNoCleaning && m_pattern.keepsToOneLine())
                    searchAtOnce(block);
                else
                    searchEachLine(block);
            }
        } catch (const Error& error) {
            m_hits.problem = error.message();
        }
        return std::move(m_hits);
    }

private:
    void searchAtOnce(const Block& block) {
        QByteArrayView text = m_store.read(block.offset, block.end - block.offset, m_buffer);
        if (text.endsWith('\n'))
            text.chop(1);
        const quint32* const first = block.starts.constData();
        const quint32* const end = first + block.starts.size();
        for (const quint32* next = first; next != end && *next <= text.size() && !m_abandoned;) {
            const auto found = m_finder.find(text.sliced(*next));
            if (!found)
                return;
            const qsizetype at = *next + found->from;
            while (next != end && *next <= at)
                ++next;
            m_hits.lines.push_back(block.firstLine + (next - first) - 1);
        }
    }

    void searchEachLine(const Block& block) {
        qint64 number = block.firstLine;
        const qint64 end = number + block.starts.size(); // the file may have been rewritten since
        m_store.forEachLine(
            {block.offset, block.end}, m_buffer,
            [&](const RawLine& line) {
                QByteArrayView text = line.bytes;
                if (!block.needsNoCleaning) {
                    text = cleanBytes(text, m_scratch);
                    text = text.sliced(clockStampLength(text));
                }
                if (number < end && !m_abandoned && m_finder.find(text))
                    m_hits.lines.push_back(number);
                ++number;
            },
            [this] { return !m_abandoned; });
    }

    const LogStore& m_store;
    const LogPattern& m_pattern;
    const LogPattern::Finder m_finder;
    const std::atomic_bool& m_abandoned;
    QByteArray m_buffer;
    QByteArray m_scratch;
    SearchHits m_hits;
};

} // namespace

LogSearch::LogSearch(const LogFile& file) : m_file(file) {
    connect(&file, &LogFile::grew, this, [this](qint64 fromLine) {
        if (fromLine == 0) {
            abandonBatch();
            m_matches = {};
        }
        m_nextLine = std::min(m_nextLine, fromLine);
        searchNextBatch();
    });
}

LogSearch::~LogSearch() {
    *m_abandoned = true;
}

void LogSearch::abandonBatch() {
    *std::exchange(m_abandoned, std::make_shared<std::atomic_bool>(false)) = true;
    m_busy = false;
}

void LogSearch::start(const LogQuery& query) {
    abandonBatch();
    m_matches = {};
    m_nextLine = 0;
    m_pattern.reset();
    m_problem.clear();
    try {
        if (!query.text.isEmpty())
            m_pattern.emplace(query);
    } catch (const Error& error) {
        m_problem = error.message();
    }
    searchNextBatch();
    emit changed(0);
}

void LogSearch::searchNextBatch() {
    constexpr qsizetype batchBlocks = 128;
    constexpr qsizetype partBlocks = 8;
    if (m_busy || !m_pattern)
        return;
    const QList<Block> blocks = m_file.starts().blocks(m_nextLine, batchBlocks);
    if (blocks.isEmpty())
        return;
    m_busy = true;
    m_nextLine = blocks.last().firstLine + blocks.last().starts.size();
    QList<QList<Block>> parts;
    for (qsizetype at = 0; at < blocks.size(); at += partBlocks)
        parts << blocks.mid(at, partBlocks);

    const auto searchPart = [store = m_file.store(), pattern = *m_pattern,
                             abandoned = m_abandoned](const QList<Block>& part) {
        return *abandoned ? SearchHits() : BlockSearcher(*store, pattern, *abandoned).search(part);
    };
    // blockingMapped() is not used on a worker, because two such calls can fill the thread pool and deadlock.
    auto* watcher = new QFutureWatcher<SearchHits>(this);
    connect(watcher, &QFutureWatcherBase::finished, this,
            [this, watcher, from = blocks.first().firstLine, abandoned = m_abandoned] {
                watcher->deleteLater();
                if (!*abandoned)
                    take(from, watcher->future().results());
            });
    watcher->setFuture(QtConcurrent::mapped(std::move(parts), searchPart));
}

void LogSearch::take(qint64 fromLine, const QList<SearchHits>& batch) {
    m_busy = false;
    for (const SearchHits& hits : batch) {
        if (!hits.problem.isEmpty()) {
            m_problem = hits.problem;
            m_pattern.reset();
            m_matches = {};
            return emit changed(0);
        }
    }
    searchNextBatch();
    m_matches.removeFrom(fromLine);
    for (const SearchHits& hits : batch) {
        for (const qint64 line : hits.lines)
            m_matches.add(line);
    }
    emit changed(fromLine);
}

} // namespace wheelwright
