#pragma once

#include "diagnosis/diagnosis.h"

#include <QLabel>
#include <QToolButton>

namespace wheelwright {

// The diagnoses after the likeliest one, folded until they are asked for. Hidden when there are none.
class OtherCauses : public QWidget {
    Q_OBJECT

public:
    OtherCauses();
    void setDiagnoses(const QList<Diagnosis>& all);

private:
    QToolButton* m_unfold = new QToolButton;
    QLabel* m_list;
};

} // namespace wheelwright
