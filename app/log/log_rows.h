#pragma once

#include "log/log_search.h"

#include <limits>

namespace wheelwright {

struct LogFilter {
    enum class Level { All, Warnings, Errors }; // each level includes the more severe ones
    static constexpr ByteSpan wholeLog{0, std::numeric_limits<qint64>::max()};

    Level level = Level::All;
    ByteSpan span = wholeLog;
    bool onlyMatches = false;
};

// Decides which lines of a log are shown. Consecutive progress lines are folded into the last one, except
// those that match the search.
class LogRows : public QObject {
    Q_OBJECT

public:
    LogRows(const LogFile& file, const LogSearch& search);

    void setFilter(const LogFilter& filter);
    void setFoldsProgress(bool folds);
    void toggleFold(qint64 line); // folds or unfolds the progress lines around `line`
    void show(qint64 line);       // opens any fold, and clears any filter, that hides `line`

    const LogFilter& filter() const { return m_filter; }

    bool isFiltered() const;

    const LineSet& passing() const { return m_passing; } // lines that pass the filter, even if folded

    const LineSet& shown() const { return m_shown; }

    // These are subsets of shown().
    const LineSet& errors() const { return m_errors; }

    const LineSet& issues() const { return m_issues; }

    const LineSet& matches() const { return m_matches; }

    qint64 foldedBefore(qint64 line) const;
    bool endsOpenFold(qint64 line) const;

signals:
    void changed(qint64 fromLine);
    void filterDropped();

private:
    struct Run {
        qint64 from = 0;
        qint64 to = 0;
    };

    void update(qint64 fromLine);

    const LogFile& m_file;
    const LogSearch& m_search;
    LogFilter m_filter;
    bool m_foldsProgress = true;
    std::vector<Run> m_openFolds;
    LineSet m_passing;
    LineSet m_shown;
    LineSet m_errors;
    LineSet m_issues;
    LineSet m_matches;
};

} // namespace wheelwright
