#pragma once

#include "record/build_monitor.h"
#include "ui/log/diagnosis_banner.h"
#include "ui/log/issue_list.h"
#include "ui/log/search_bar.h"

namespace wheelwright {

// A log with its diagnosis, search, outline and issues. It keeps up with a file that grows.
class LogReview : public QWidget {
    Q_OBJECT

public:
    explicit LogReview(const QString& logOrFolder); // throws an Error

    LogView* view() const { return m_view; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void layOut();
    QLayout* makeFoot();
    void connectParts();
    void watchFile();
    void watchBuild();
    void takeBuildState();
    void showIndex();
    void showOutline();
    void diagnoseWhenQuiet();
    void exportIt();

    QString m_path;
    BuildMonitor* m_build = nullptr;
    std::optional<bool> m_isLive;
    LogView* m_view = new LogView("opened-log");
    DiagnosisBanner* m_banner = nullptr;
    SearchBar* m_search = nullptr;
    LogOutline* m_outline = nullptr;
    IssueList* m_issues = nullptr;
    QLabel* m_issueCount = nullptr;
    QLabel* m_status = nullptr;
    // These single-shot timers batch frequent changes, and never wake an idle window.
    QTimer m_refreshSoon;
    QTimer m_showIndexSoon;
    QTimer m_diagnoseSoon;
    qint64 m_diagnosedSize = -1;
};

} // namespace wheelwright
