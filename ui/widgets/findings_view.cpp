#include "ui/widgets/findings_view.h"

#include "ui/widgets/basics.h"
#include "ui/widgets/icons.h"

#include <QCheckBox>

namespace wheelwright {

FindingsView::FindingsView(Session& session) : m_session(session) {
    m_cards->setSpacing(14);
    m_cards->setContentsMargins({});
    setLayout(m_cards);
}

void FindingsView::refresh() {
    const QList<Finding>& findings = m_session.preflight().findings;
    const QJsonObject content = toJson(findings);
    if (std::exchange(m_shown, content) == content)
        return;
    clearLayout(m_cards);
    for (const Finding& finding : findings)
        m_cards->addWidget(card(finding));
}

QWidget* FindingsView::card(const Finding& finding) {
    auto* body = new QWidget;
    auto* text = new QVBoxLayout(body);
    text->setContentsMargins({});
    text->setSpacing(3);
    text->addWidget(
        makeLinkedLabel(tr("%1: %2").arg(severityName(finding.severity), finding.message.text())));
    text->addWidget(makeLinkedLabel(finding.remedy.text(), Tone::Quiet));
    if (QList<QWidget*> actions = actionsFor(finding); !actions.isEmpty())
        text->addLayout(makeRow(actions << nullptr));
    QWidget* widget = makeIconLine(iconFor(finding.severity), body);
    widget->setObjectName("finding-" + finding.id);
    return widget;
}

QList<QWidget*> FindingsView::actionsFor(const Finding& finding) {
    QList<QWidget*> actions;
    if (finding.fix) {
        QPushButton* button = makeButton(finding.fix->label.text(), "fix-" + finding.id);
        connect(button, &QPushButton::clicked, this,
                [this, fix = *finding.fix] { m_session.edit([&](Plan& plan) { applyFix(plan, fix); }); });
        actions << button;
    }
    if (!finding.command.isEmpty())
        actions << makeCopyButton(tr("Copy the command"), "copy-" + finding.id,
                                  [command = finding.command] { return command; });
    if (finding.overridable) {
        auto* box = new QCheckBox(tr("Build anyway"));
        box->setObjectName("override-" + finding.id);
        box->setChecked(finding.overridden);
        connect(box, &QCheckBox::clicked, this, [this, id = finding.id](bool overridden) {
            m_session.edit([&](Plan& plan) {
                plan.overriddenFindings.removeAll(id);
                if (overridden)
                    plan.overriddenFindings << id;
            });
        });
        actions << box;
    }
    return actions;
}

} // namespace wheelwright
