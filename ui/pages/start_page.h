#pragma once

#include "ui/session.h"

#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QWizardPage>

namespace wheelwright {

class StartPage : public QWizardPage {
    Q_OBJECT

public:
    explicit StartPage(Session& session);

signals:
    void newBuildChosen();
    void planOpened();
    void buildOpened();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void openPlan();
    void openLog();
    void openSelectedBuild();
    void listPastBuilds();

    Session& m_session;
    QTreeWidget* m_builds;
    QLabel* m_noBuilds;
    QPushButton* m_openBuild;
};

} // namespace wheelwright
