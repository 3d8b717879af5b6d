#pragma once

#include "ui/form/field.h"
#include "ui/pages/page.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QVBoxLayout>

namespace wheelwright {

class ConfigurePage : public Page {
    Q_OBJECT

public:
    explicit ConfigurePage(Session& session);
    void initializePage() override;

private:
    void createFields();
    void refresh();
    void filter();
    bool isWanted(const Field& field) const;
    void resetAll();

    Session& m_session;
    QLineEdit* m_search = new QLineEdit;
    QCheckBox* m_advanced = new QCheckBox(tr("Show &advanced"));
    QCheckBox* m_changedOnly = new QCheckBox(tr("Show &my changes"));
    QPushButton* m_resetAll;
    QLabel* m_nothing;
    QLabel* m_blockingProblem;
    QVBoxLayout* m_groups = new QVBoxLayout;
    QList<Field*> m_fields;
    QMap<QString, QWidget*> m_boxes;
};

} // namespace wheelwright
