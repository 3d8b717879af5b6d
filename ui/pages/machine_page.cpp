#include "ui/pages/machine_page.h"

#include "machine/description.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/card.h"

namespace wheelwright {
namespace {

QWidget* makeMachineCard(const QString& title, QWidget* content, QPushButton* button = nullptr) {
    auto* scrolled = new QVBoxLayout;
    scrolled->setContentsMargins(0, 4, 4, 0);
    scrolled->addWidget(content);
    scrolled->addStretch();
    QScrollArea* area = makeScrollArea(scrolled);
    area->setAccessibleName(title);
    for (QWidget* part : {area->viewport(), area->widget()})
        part->setAutoFillBackground(false);
    auto* rows = new QVBoxLayout;
    rows->addWidget(makeLargeHeading(title));
    rows->addWidget(area, 1);
    if (button)
        rows->addLayout(makeRow({button, nullptr}));
    return makeCard(rows);
}

} // namespace

MachinePage::MachinePage(Session& session)
    : m_session(session), m_advice(makeLabel({}, Tone::Quiet, "machine-advice")),
      m_target(new TargetPanel(session)), m_again(makeButton(tr("&Look again"), "detect-again")) {
    setTitle(tr("Where it is built, and where it will run"));
    auto* cards = new QHBoxLayout;
    cards->setSpacing(12);
    cards->addWidget(makeMachineCard(tr("This computer builds it"), m_found, m_again), 1);
    cards->addWidget(makeMachineCard(tr("The result will run on"), m_target), 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_advice);
    layout->addSpacing(4);
    layout->addLayout(cards, 1);
    connect(m_again, &QPushButton::clicked, &session, &Session::detect);
    connect(&session, &Session::machineChanged, this, &MachinePage::refresh);
    connect(m_target, &TargetPanel::changed, this, &MachinePage::updateAdvice);
    // The Configure page edits the target too, and Back does not initialise a page again.
    connect(&session, &Session::draftChanged, m_target, &TargetPanel::refresh);
    refresh();
}

void MachinePage::initializePage() {
    refresh();
}

void MachinePage::refresh() {
    QList<SummaryRow> rows;
    m_hasAllAnswers = true;
    for (const MachineRow& row : describe(m_session.detected())) {
        const bool hasAnswered = m_session.hasAnswered(row.probe);
        rows << SummaryRow{row.probe, row.label, hasAnswered ? row.lines.join('\n') : tr("Looking…")};
        m_hasAllAnswers = m_hasAllAnswers && hasAnswered;
    }
    m_found->present(rows);
    m_again->setEnabled(!m_session.isDetecting());
    m_target->refresh();
}

void MachinePage::updateAdvice() {
    const bool lacksGpu = m_session.choices().goal == Goal::Gpu && m_session.hasAnswered("graphics") &&
                          m_session.detected().graphics.gpus.isEmpty() &&
                          m_session.plan().target.gpus.isEmpty();
    if (lacksGpu)
        setTextOrHide(m_advice,
                      tr("No NVIDIA GPU was found on this computer. If it has one, install its driver and "
                         "look again. If the GPU is in another machine, describe that machine."),
                      Tone::Caution);
    else
        setTextOrHide(m_advice,
                      tr("The settings on the next pages are preset from these details. If Bazel, Python or "
                         "a compiler is missing, it is fetched for you."),
                      Tone::Quiet);
    setComplete(m_hasAllAnswers && m_target->isSettled());
}

} // namespace wheelwright
