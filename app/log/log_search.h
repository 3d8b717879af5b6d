#pragma once

#include "log/log_file.h"
#include "log/log_pattern.h"

#include <atomic>

namespace wheelwright {

struct SearchHits;

// Finds, in the background, the lines whose text on screen matches, and keeps up as the log grows.
class LogSearch : public QObject {
    Q_OBJECT

public:
    explicit LogSearch(const LogFile& file);
    ~LogSearch() override;

    void start(const LogQuery& query); // an empty one ends the search

    const LineSet& matches() const { return m_matches; }

    const std::optional<LogPattern>& pattern() const { return m_pattern; }

    bool isBusy() const { return m_busy; }

    QString problem() const { return m_problem; }

signals:
    void changed(qint64 fromLine);

private:
    void searchNextBatch();
    void take(qint64 fromLine, const QList<SearchHits>& batch);
    void abandonBatch();

    const LogFile& m_file;
    std::optional<LogPattern> m_pattern;
    std::shared_ptr<std::atomic_bool> m_abandoned = std::make_shared<std::atomic_bool>(false);
    LineSet m_matches;
    qint64 m_nextLine = 0;
    bool m_busy = false;
    QString m_problem;
};

} // namespace wheelwright
