#pragma once

#include "log/log_search.h"

#include <limits>

namespace wheelwright {

struct LogFilter {
    enum class Level { All, Warnings, Errors }; // each with those that are worse
    static constexpr ByteSpan wholeLog{0, std::numeric_limits<qint64>::max()};

    Level level = Level::All;
    ByteSpan span = wholeLog;
    bool onlyMatches = false;
};

// Which lines of a log are on show. A run of progress lines is folded into its last, but for any that match.
class LogRows : public QObject {
    Q_OBJECT

public:
    LogRows(const LogFile& file, const LogSearch& search);

    void setFilter(const LogFilter& filter);
    void setFoldsProgress(bool folds);
    void toggleFold(qint64 line); // of the run that holds it
    void show(qint64 line);       // whatever fold or filter hid it

    const LogFilter& filter() const { return m_filter; }

    bool isFiltered() const;

    const LineSet& passing() const { return m_passing; } // the filter, folded or not

    const LineSet& shown() const { return m_shown; }

    // Of those shown.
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
