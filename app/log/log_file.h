#pragma once

#include "log/bazel_runs.h"
#include "log/log_indexer.h"
#include "log/log_issues.h"

#include <QHash>
#include <QObject>

namespace wheelwright {

// A log that stays on disk: memory holds only where each line begins and what it is. It may still be growing.
class LogFile : public QObject {
    Q_OBJECT

public:
    // Throws an Error for a file that cannot be read or is past the size limit.
    explicit LogFile(const QString& path, QObject* parent = nullptr);

    // Indexes, in the background, whatever has been added.
    void refresh();

    QString path() const { return m_path; }

    qint64 lineCount() const { return m_starts.count(); }

    QString line(qint64 index) const;      // as the screen shows it
    QString message(qint64 index) const;   // of an error or a warning, without its place
    QString clockTime(qint64 index) const; // from the stamp that line() leaves out

    qint64 lineAt(qint64 offset) const { return m_starts.lineAt(offset); }

    qint64 indexedSize() const { return m_starts.size(); }

    // True until indexing reaches the end, and again while the log grows faster than it is indexed.
    bool isBehind() const { return m_isBehind; }

    double shareIndexed() const { return m_shareIndexed; }

    QString problem() const { return m_problem; } // why indexing ended early, if it did

    const LineStarts& starts() const { return m_starts; }

    const LogIssues& errors() const { return m_errors; }

    const LogIssues& warnings() const { return m_warnings; }

    const LineSet& progress() const { return m_progress; }

    const QList<BazelRun>& bazelRuns() const { return m_runs; }

    std::shared_ptr<const LogStore> store() const { return m_store; }

signals:
    // Lines before `fromLine` are unchanged.
    void grew(qint64 fromLine);
    void caughtUp();

private:
    void take(const IndexSlice& slice, bool isLast);
    qint64 append(const IndexSlice& slice);
    void forgetFrom(qint64 line);
    QByteArray cleaned(qint64 index) const;

    QString m_path;
    std::shared_ptr<LogStore> m_store;
    std::shared_ptr<LogIndexer> m_indexer;
    LineStarts m_starts;
    QHash<qint64, IndexSlice::Overlong> m_overlong;
    LogIssues m_errors;
    LogIssues m_warnings;
    LineSet m_progress;
    QList<BazelRun> m_runs;
    QString m_problem;
    double m_shareIndexed = 0;
    bool m_endsMidLine = false;
    bool m_isBehind = true;
    bool m_indexing = false;
    bool m_askedAgain = false;
};

} // namespace wheelwright
