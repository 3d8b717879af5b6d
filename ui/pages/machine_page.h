#pragma once

#include "ui/machine/target_panel.h"
#include "ui/pages/page.h"

#include <QPushButton>

namespace wheelwright {

class MachinePage : public Page {
    Q_OBJECT

public:
    explicit MachinePage(Session& session);
    void initializePage() override;

private:
    void refresh();
    void updateAdvice();

    Session& m_session;
    QLabel* m_advice;
    SummaryGrid* m_found = new SummaryGrid("machine-");
    TargetPanel* m_target;
    QPushButton* m_again;
    bool m_hasAllAnswers = false;
};

} // namespace wheelwright
