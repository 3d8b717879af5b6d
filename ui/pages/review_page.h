#pragma once

#include "ui/pages/page.h"
#include "ui/review/sites_notice.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/patches_view.h"
#include "ui/widgets/path_edit.h"
#include "ui/widgets/summary_grid.h"

#include <QPushButton>
#include <QTabWidget>

namespace wheelwright {

class ReviewPage : public Page {
    Q_OBJECT

public:
    explicit ReviewPage(Session& session);
    void initializePage() override;
    bool validatePage() override;

private:
    QWidget* makeSummary();
    void refresh();
    void showVerdict();
    void savePlan();
    void pinCommit(const Setup& setup, const QString& path);
    void exportScript();
    void exportContainerfile();
    void writeScript(const QString& path) const;

    Session& m_session;
    QLabel* m_verdict;
    SummaryGrid* m_built = new SummaryGrid("summary-");
    SummaryGrid* m_needs = new SummaryGrid("summary-");
    SitesNotice* m_sites;
    QTabWidget* m_tabs = new QTabWidget;
    FindingsView* m_findings;
    CodeView* m_commands = new CodeView("Bash", "commands");
    PatchesView* m_patches;
    PathEdit* m_folder = new PathEdit(PathEdit::Kind::Folder, "build-folder");
    QPushButton* m_exportScript;
    QPushButton* m_exportContainerfile;
    QPushButton* m_makeKit;
    QTimer m_recheck;
};

} // namespace wheelwright
