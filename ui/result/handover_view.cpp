#include "ui/result/handover_view.h"

#include "handover/manylinux.h"
#include "handover/offline_package.h"
#include "handover/saving.h"
#include "record/proof.h"
#include "ui/widgets/basics.h"

#include <QFileDialog>

namespace wheelwright {

HandoverView::HandoverView(const BuildState& state, Folders folders, std::shared_ptr<const Catalog> catalog)
    : m_folders(std::move(folders)), m_catalog(std::move(catalog)),
      m_outcome(makeLabel({}, Tone::Good, "handed-over")) {
    const bool travels = isForAnotherMachine(state) || proofOf(state, state.verifications) != Proof::Ran;
    const bool isLibrary = state.wheel->isLibrary();
    QPushButton* package =
        (travels ? makeMainButton : makeButton)(tr("Package for another &machine…"), "pack");
    QPushButton* save = (travels ? makeButton : makeMainButton)(
        isLibrary ? tr("&Save the archive…") : tr("Save the &wheel…"), "save-wheel");
    QPushButton* manylinux = makeButton(tr("Save as manylinu&x…"), "save-manylinux");
    package->setToolTip(tr("One archive that installs and verifies it there, with no network."));
    manylinux->setToolTip(tr("auditwheel adds the libraries that the wheel needs, and the tag that a package "
                             "index wants. The new wheel is verified again."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addLayout(makeRow({travels ? package : save, travels ? save : package, manylinux, nullptr}));
    layout->addWidget(m_work);
    layout->addWidget(m_outcome);
    m_outcome->hide();
    if (isLibrary)
        manylinux->hide();

    connect(m_work, &WorkRow::busyChanged, this, &HandoverView::busyChanged);
    for (QPushButton* button : {package, save, manylinux})
        connect(m_work, &WorkRow::busyChanged, button, &QWidget::setDisabled);
    connect(package, &QPushButton::clicked, this, [this, wheel = *state.wheel] { pack(wheel); });
    connect(save, &QPushButton::clicked, this,
            [this] { saveInFolder(tr("Copying the file…"), saveBuiltWheel); });
    connect(manylinux, &QPushButton::clicked, this,
            [this] { saveInFolder(tr("Making and verifying a manylinux wheel…"), saveManylinuxWheel); });
}

// Only the folder is asked for, since pip refuses a wheel with another name.
void HandoverView::saveInFolder(const QString& activity, Handover handover) {
    start(activity, handover,
          QFileDialog::getExistingDirectory(this, tr("Choose a folder to save it in"), QDir::homePath()));
}

void HandoverView::pack(const Artifact& wheel) {
    start(wheel.isLibrary() ? tr("Copying the file…") : tr("Gathering the packages that it needs…"),
          writeOfflinePackage,
          QFileDialog::getSaveFileName(this, tr("Package for another machine"),
                                       QDir::home().filePath(packageName(wheel) + ".tar")));
}

void HandoverView::start(const QString& activity, Handover handover, const QString& path) {
    if (path.isEmpty())
        return;
    m_outcome->hide();
    m_work->start(activity, [this, handover, path, folder = m_folders.build,
                             catalog = m_catalog](WorkProgress& progress) {
        const QString outcome = handover({folder, *catalog, progress}, path);
        return [this, outcome] { setTextOrHide(m_outcome, outcome); };
    });
}

} // namespace wheelwright
