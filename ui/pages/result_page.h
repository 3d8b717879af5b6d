#pragma once

#include "ui/session.h"

#include <QPushButton>
#include <QVBoxLayout>
#include <QWizardPage>

namespace wheelwright {

class ResultPage : public QWizardPage {
    Q_OBJECT

public:
    explicit ResultPage(Session& session);
    void initializePage() override;

signals:
    void resumed();
    void planReopened();

private:
    void resume();
    void rebuildCleanly();
    static QString titleFor(const BuildState& state, const QList<Verification>& checks);

    Session& m_session;
    QPushButton* m_again;
    QPushButton* m_revise;
    QPushButton* m_clean;
    QVBoxLayout* m_content = new QVBoxLayout;
};

} // namespace wheelwright
