#include "ui/widgets/patches_view.h"

#include "resolve/own_patches.h"
#include "ui/widgets/basics.h"

namespace wheelwright {

PatchesView::PatchesView(Session& session) : m_session(session), m_reason(makeLabel()) {
    m_list->setObjectName("patches");
    m_list->setAccessibleName(tr("Patches"));
    m_diff->setAccessibleName(tr("Changes"));
    auto* details = new QVBoxLayout;
    details->addWidget(m_reason);
    details->addWidget(m_diff, 1);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(m_list, 1);
    layout->addLayout(details, 3);

    connect(m_list, &QListWidget::currentRowChanged, this, &PatchesView::showCurrent);
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        m_session.edit([id = item->text(), wanted = item->checkState() == Qt::Checked](Plan& plan) {
            plan.disabledPatches.removeAll(id);
            if (!wanted)
                plan.disabledPatches << id;
        });
    });
}

void PatchesView::refresh() {
    const Setup& setup = m_session.preflight().setup;
    const QSignalBlocker blocker(m_list);
    QList<Patch> patches;
    for (const Patch* patch : applying(setup.catalog->patches, setup.facts))
        patches << *patch;
    patches += setup.ownPatches;
    if (!std::ranges::equal(std::exchange(m_patches, patches), patches, {}, &Patch::id, &Patch::id)) {
        m_list->clear();
        for (const Patch& patch : std::as_const(patches))
            m_list->addItem(patch.id.section('/', -1));
        m_list->setCurrentRow(0);
    }
    for (int row = 0; row < m_list->count(); ++row) {
        if (!isOwn(patches[row])) // the user's own patches are removed on the Configure page
            m_list->item(row)->setCheckState(
                setup.plan.disabledPatches.contains(patches[row].id) ? Qt::Unchecked : Qt::Checked);
    }
    m_list->setVisible(!patches.isEmpty());
    m_diff->setVisible(!patches.isEmpty());
    showCurrent();
}

void PatchesView::showCurrent() {
    const int row = m_list->currentRow();
    const Patch* patch = row >= 0 && row < m_patches.size() ? &m_patches.at(row) : nullptr;
    m_reason->setText(!patch          ? tr("This build needs no patches.")
                      : isOwn(*patch) ? tr("This is your own patch, %1.").arg(patch->id)
                                      : recipeText(patch->reason, m_session.preflight().setup.facts));
    m_reason->setAlignment(patch ? Qt::AlignLeft : Qt::AlignCenter);
    m_diff->setCode(patch ? patch->diff : QString());
}

} // namespace wheelwright
