#pragma once

#include "ui/session.h"

#include <QLabel>
#include <QPushButton>
#include <QWizardPage>

namespace wheelwright {

class MachinePage : public QWizardPage {
    Q_OBJECT

public:
    explicit MachinePage(Session& session);
    bool isComplete() const override;

private:
    void refresh();

    Session& m_session;
    QList<QLabel*> m_values;
    QPushButton* m_again;
};

} // namespace wheelwright
