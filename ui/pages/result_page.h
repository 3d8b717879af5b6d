#pragma once

#include "ui/log/log_view.h"
#include "ui/session.h"
#include "ui/widgets/highlighting.h"

#include <QLabel>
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
    QWidget* successView(const BuildState& state);
    QWidget* failureView(const BuildState& state);
    QWidget* diagnosisView(qint64 logOffset);

    Session& m_session;
    LogView* m_log = nullptr; // of the failure on show
    QVBoxLayout* m_content = new QVBoxLayout;
};

} // namespace wheelwright
