#include "ui/pages/machine_page.h"

#include "machine/description.h"
#include "ui/widgets/basics.h"

#include <QGridLayout>

#include <algorithm>

namespace wheelwright {

MachinePage::MachinePage(Session& session)
    : m_session(session), m_again(makeButton(tr("&Look again"), "detect-again")) {
    setTitle(tr("This machine"));
    auto* grid = new QGridLayout;
    grid->setContentsMargins(0, 8, 0, 0);
    grid->setHorizontalSpacing(24);
    grid->setVerticalSpacing(10);
    for (const MachineRow& row : describe(Machine())) {
        const int at = static_cast<int>(m_values.size());
        QLabel* heading = makeHeading(row.label);
        heading->setWordWrap(false);
        m_values << makeLabel({}, Tone::Plain, "machine-" + row.probe);
        grid->addWidget(heading, at, 0, Qt::AlignTop);
        grid->addWidget(m_values.last(), at, 1);
    }
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(grid->rowCount(), 1);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel(tr("The answers on the next pages are preset from this. A Bazel, Python or "
                                   "compiler that is missing is fetched for you."),
                                Tone::Quiet));
    layout->addWidget(makeScrollArea(grid), 1);
    layout->addLayout(makeRow({m_again, nullptr}));
    connect(m_again, &QPushButton::clicked, &session, &Session::detect);
    connect(&session, &Session::machineChanged, this, &MachinePage::refresh);
    refresh();
}

void MachinePage::refresh() {
    const QList<MachineRow> rows = describe(m_session.detected());
    for (qsizetype i = 0; i < rows.size(); ++i)
        m_values[i]->setText(m_session.hasAnswered(rows[i].probe) ? rows[i].lines.join('\n')
                                                                  : tr("Looking…"));
    m_again->setEnabled(!m_session.isDetecting());
    setComplete(std::ranges::all_of(
        rows, [this](const MachineRow& row) { return m_session.hasAnswered(row.probe); }));
}

} // namespace wheelwright
