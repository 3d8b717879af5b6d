#pragma once

#include "guide/plan_summary.h"

#include <QGridLayout>
#include <QLabel>

namespace wheelwright {

// Labels beside their values. A value's object name is the prefix and its row's id.
class SummaryGrid : public QWidget {
public:
    explicit SummaryGrid(QString prefix);
    void present(const QList<SummaryRow>& rows);

private:
    QString m_prefix;
    QGridLayout* m_grid = new QGridLayout(this);
    QList<std::pair<QLabel*, QLabel*>> m_rows;
};

} // namespace wheelwright
