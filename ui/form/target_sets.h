#pragma once

#include "cpu/architecture.h"

#include <QCheckBox>
#include <QLabel>

namespace wheelwright {

// The target's instruction sets in a line, which unfolds into a check box for each.
class TargetSets : public QWidget {
    Q_OBJECT

public:
    TargetSets();

    void present(const Architecture& arch, const QStringList& flags);

signals:
    void switched(const QString& flag, bool on);

private:
    void createBoxes(const Architecture& arch);

    QLabel* m_summary;
    QWidget* m_boxes = new QWidget;
    QMap<QString, QCheckBox*> m_boxOf;
};

} // namespace wheelwright
