#pragma once

#include "record/build_folder.h"
#include "ui/log/log_view.h"
#include "ui/pages/page.h"
#include "ui/session.h"
#include "ui/widgets/memory_gauges.h"

#include <QGroupBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace wheelwright {

class BuildPage : public Page {
    Q_OBJECT

public:
    explicit BuildPage(Session& session);
    void initializePage() override;

private:
    void layOutQuestion();
    void refresh();
    void showSteps(const BuildState& state);
    void revealStep(QTreeWidgetItem* item);
    void showProgress(const BuildState& state);
    void showControls(const BuildState& state);
    void showQuestion(const QString& question);
    void sendAnswer();

    Session& m_session;
    QTreeWidget* m_steps;
    QLabel* m_status;
    QProgressBar* m_progress = new QProgressBar;
    QLabel* m_activity;
    QLabel* m_timeLeft;
    QLabel* m_slowFiles;
    MemoryGauges* m_memory = new MemoryGauges;
    QLabel* m_reassurance;
    QLabel* m_notice;
    QPushButton* m_pause;
    QPushButton* m_stop;
    QGroupBox* m_questionBox = new QGroupBox(tr("configure asks a question that the wizard does not know"));
    QLabel* m_question;
    QLineEdit* m_answer = new QLineEdit;
    LogView* m_log = new LogView("log");
    bool m_advancesAtEnd = false;
};

} // namespace wheelwright
