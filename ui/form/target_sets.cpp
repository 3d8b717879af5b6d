#include "ui/form/target_sets.h"

#include "ui/widgets/basics.h"

#include <QGridLayout>

namespace wheelwright {

TargetSets::TargetSets() : m_summary(makeLabel({}, Tone::Plain, "target-sets")) {
    QPushButton* unfold = makeButton(tr("Choose the sets"), "target-switch");
    unfold->setCheckable(true);
    connect(unfold, &QPushButton::toggled, m_boxes, &QWidget::setVisible);
    setFocusProxy(unfold);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(m_summary, 0, 0);
    grid->addWidget(unfold, 0, 1, Qt::AlignTop);
    grid->addWidget(m_boxes, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    m_boxes->hide();
}

void TargetSets::present(const Architecture& arch, const QStringList& flags) {
    if (m_boxOf.isEmpty())
        createBoxes(arch);
    const QStringList usable = arch.usable(flags);
    m_summary->setText(arch.names(usable).join(", "));
    for (const auto& [flag, box] : m_boxOf.asKeyValueRange())
        box->setChecked(usable.contains(flag));
}

void TargetSets::createBoxes(const Architecture& arch) {
    constexpr int columns = 4;
    const qsizetype rows = (arch.sets.size() - arch.levels.first().flags.size() + columns - 1) / columns;
    auto* grid = new QGridLayout(m_boxes);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(0);
    QWidget* previous = focusProxy();
    for (const InstructionSet& set : arch.sets) {
        if (arch.levels.first().flags.contains(set.flag))
            continue;
        auto* box = new QCheckBox(set.name);
        box->setObjectName("target-set-" + set.flag);
        connect(box, &QCheckBox::clicked, this,
                [this, flag = set.flag](bool on) { emit switched(flag, on); });
        grid->addWidget(box, m_boxOf.size() % rows, m_boxOf.size() / rows);
        setTabOrder(std::exchange(previous, box), box);
        m_boxOf[set.flag] = box;
    }
}

} // namespace wheelwright
