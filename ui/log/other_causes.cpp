#include "ui/log/other_causes.h"

#include "ui/widgets/basics.h"

namespace wheelwright {

OtherCauses::OtherCauses() : m_list(makeLabel({}, Tone::Plain, "other-causes")) {
    m_unfold->setObjectName("show-other-causes");
    m_unfold->setCheckable(true);
    m_unfold->setAutoRaise(true);
    m_unfold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_unfold->setArrowType(Qt::RightArrow);
    m_list->setAlignment(Qt::AlignTop);
    auto* content = new QVBoxLayout;
    content->setContentsMargins({});
    content->addWidget(m_list);
    QScrollArea* area = makeScrollArea(content);
    area->setFixedHeight(fontMetrics().lineSpacing() * 6);
    area->hide();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_unfold, 0, Qt::AlignLeft);
    layout->addWidget(area);
    connect(m_unfold, &QToolButton::toggled, this, [this, area](bool isOpen) {
        m_unfold->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        area->setVisible(isOpen);
    });
    hide();
}

void OtherCauses::setDiagnoses(const QList<Diagnosis>& all) {
    QStringList paragraphs;
    for (const Diagnosis& other : all.mid(1))
        paragraphs << tr("Line %1: %2").arg(other.line).arg(other.cause) + '\n' +
                          tr("Remedy: %1").arg(other.remedy);
    m_list->setText(paragraphs.join("\n\n"));
    m_unfold->setText(tr("%n other possible cause(s)", nullptr, int(paragraphs.size())));
    setHidden(paragraphs.isEmpty());
}

} // namespace wheelwright
