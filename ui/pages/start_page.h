#pragma once

#include "ui/session.h"

#include <QPushButton>
#include <QWizardPage>

namespace wheelwright {

class StartPage : public QWizardPage {
    Q_OBJECT

public:
    explicit StartPage(Session& session);

    // Opens a plan, a wheel or a build folder. Any other file is opened as a log or a bundle.
    void openPath(const QString& path);

signals:
    void goalChosen(Goal goal);
    void planOpened();
    void buildOpened();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* choices();
    void explainError();
    QLayout* otherActions();
    void listRecentPlans();
    void openPlan(const QString& path);
    void openBuild(const QString& folder);
    void openLog(const QString& path);

    Session& m_session;
    QPushButton* m_recentPlans;
};

} // namespace wheelwright
