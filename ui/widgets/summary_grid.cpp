#include "ui/widgets/summary_grid.h"

#include "ui/widgets/basics.h"

namespace wheelwright {

SummaryGrid::SummaryGrid(QString prefix) : m_prefix(std::move(prefix)) {
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(14);
    m_grid->setVerticalSpacing(7);
    m_grid->setColumnStretch(1, 1);
}

// The labels are kept, so that a selection in one outlasts a refresh.
void SummaryGrid::present(const QList<SummaryRow>& rows) {
    while (m_rows.size() < rows.size()) {
        const int at = static_cast<int>(m_rows.size());
        const auto& [label, value] = m_rows.emplaceBack(makeLabel({}, Tone::Quiet), makeLabel());
        label->setWordWrap(false);
        label->setMinimumWidth(0);
        label->setAlignment(Qt::AlignTop);
        value->setAlignment(Qt::AlignTop);
        m_grid->addWidget(label, at, 0);
        m_grid->addWidget(value, at, 1);
    }
    for (qsizetype i = 0; i < m_rows.size(); ++i) {
        const SummaryRow row = rows.value(i);
        setTextOrHide(m_rows[i].first, row.label);
        setTextOrHide(m_rows[i].second, row.text);
        m_rows[i].second->setObjectName(m_prefix + row.id);
    }
}

} // namespace wheelwright
