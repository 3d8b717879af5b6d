#pragma once

#include "ui/pages/page.h"
#include "ui/session.h"

#include <QLabel>
#include <QPushButton>

namespace wheelwright {

class MachinePage : public Page {
    Q_OBJECT

public:
    explicit MachinePage(Session& session);

private:
    void refresh();

    Session& m_session;
    QList<QLabel*> m_values;
    QPushButton* m_again;
};

} // namespace wheelwright
