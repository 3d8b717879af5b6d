#pragma once

#include "ui/session.h"

#include <QVBoxLayout>
#include <QWidget>

namespace wheelwright {

// The draft's findings, each with the buttons that fix or override it.
class FindingsView : public QWidget {
    Q_OBJECT

public:
    explicit FindingsView(Session& session);
    void refresh();

private:
    QWidget* card(const Finding& finding);
    QList<QWidget*> actionsFor(const Finding& finding);

    Session& m_session;
    QVBoxLayout* m_cards = new QVBoxLayout;
    std::optional<QJsonObject> m_shown;
};

} // namespace wheelwright
