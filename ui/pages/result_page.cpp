#include "ui/pages/result_page.h"

#include "record/proof.h"
#include "runner/storage.h"
#include "ui/log/log_window.h"
#include "ui/report/export_dialog.h"
#include "ui/result/failure_view.h"
#include "ui/result/recheck_views.h"
#include "ui/result/success_view.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/messages.h"

#include <QDesktopServices>

namespace wheelwright {

ResultPage::ResultPage(Session& session)
    : m_session(session), m_again(makeButton(tr("Build a&gain"), "build-again")),
      m_revise(makeButton(tr("Change the &plan"), "change-plan")),
      m_clean(makeButton(tr("Clea&n rebuild…"), "clean-rebuild")) {
    m_again->setToolTip(tr("This compiles only what has changed, and verifies the result again."));
    connect(m_again, &QPushButton::clicked, this, &ResultPage::resume);
    connect(m_clean, &QPushButton::clicked, this, &ResultPage::rebuildCleanly);
    connect(m_revise, &QPushButton::clicked, this, [this] {
        if (runOrShowError(this, [this] { m_session.reviseBuild(); }))
            emit planReopened();
    });
    QPushButton* review = makeButton(tr("Review the &log"), "review-log");
    QPushButton* exportButton = makeButton(tr("&Export the log…"), "export-log");
    QPushButton* open = makeButton(tr("Open the build &folder"), "open-folder");
    const auto folder = [this] { return m_session.build()->folders().build; };
    connect(review, &QPushButton::clicked, this,
            [this, folder] { runOrShowError(this, [&] { openLogWindow(window(), folder()); }); });
    connect(exportButton, &QPushButton::clicked, this, [this, folder] { openExportDialog(this, folder()); });
    connect(open, &QPushButton::clicked, this,
            [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder())); });
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_content, 1);
    layout->addSpacing(6);
    layout->addLayout(makeRow({review, exportButton, open, nullptr, m_clean, m_revise, m_again}));
}

void ResultPage::resume() {
    if (runOrShowError(this, [this] { m_session.resumeBuild(); }))
        emit resumed();
}

void ResultPage::rebuildCleanly() {
    if (!confirm(
            this,
            tr("A clean rebuild deletes all that this build has compiled, and starts again without the "
               "shared cache. It takes as long as a first build.\n\nYour source folder, your edits, your "
               "environments and any earlier result are kept."),
            tr("Rebuild")))
        return;
    setEnabled(false);
    const auto clean = [folders = m_session.build()->folders(), catalog = m_session.catalog()] {
        cleanBuild(folders, *catalog);
        return folders.build;
    };
    tryInBackground(
        this, clean,
        [this](const QString& folder) {
            setEnabled(true);
            if (m_session.build()->folders().build == folder) // the user may have opened another meanwhile
                resume();
        },
        [this](const QString& problem) {
            setEnabled(true);
            showProblem(this, problem);
        });
}

void ResultPage::initializePage() {
    const BuildState& state = m_session.build()->state();
    setTitle(titleFor(state, state.verifications));
    clearLayout(m_content);
    const bool hasResult = state.status == Status::Succeeded && state.wheel;
    m_clean->setVisible(state.status == Status::Failed && state.failure.step > StepKind::Container);
    for (QPushButton* button : {m_again, m_revise}) {
        button->setVisible(hasResult);
        button->setEnabled(true);
    }
    if (hasResult) {
        const Folders& folders = m_session.build()->folders();
        auto* handover = new HandoverView(state, folders, m_session.catalog());
        for (QPushButton* button : {m_again, m_revise})
            connect(handover, &HandoverView::busyChanged, button, &QWidget::setDisabled);
        const auto retitle = [this, state](const QList<Verification>& checks) {
            setTitle(titleFor(state, checks));
        };
        m_content->addWidget(makeSuccessView(state, folders, handover, retitle));
        return;
    }
    auto* failure = new FailureView(m_session);
    connect(failure, &FailureView::resumed, this, &ResultPage::resumed);
    connect(failure, &FailureView::planReopened, this, &ResultPage::planReopened);
    m_content->addWidget(failure);
}

QString ResultPage::titleFor(const BuildState& state, const QList<Verification>& checks) {
    if (state.status == Status::Succeeded) {
        const bool isLibrary = state.wheel && state.wheel->isLibrary();
        if (std::ranges::any_of(checks, isFault))
            return isLibrary ? tr("The library is built, but it now fails verification")
                             : tr("The wheel is built, but it now fails verification");
        if (state.hasVerdict(Verdict::Suspect))
            return isLibrary ? tr("The library is built, but it is suspect")
                             : tr("The wheel is built, but it is suspect");
        switch (proofOf(state, checks)) {
        case Proof::RanWithoutGpu:
            return isLibrary ? tr("The library is built, but has not been run on a GPU")
                             : tr("The wheel is built, but has not been run on a GPU");
        case Proof::RanEmulated:
            return isLibrary ? tr("The library is built, and it runs under emulation")
                             : tr("The wheel is built, and it runs under emulation");
        case Proof::NotRun:
            return isLibrary ? tr("The library is built, but has not been run")
                             : tr("The wheel is built, but has not been run");
        default:
            return isLibrary ? tr("The library is built, and it runs")
                             : tr("The wheel is built, and it runs");
        }
    }
    if (state.endedAtTrial && state.hasSample)
        return tr("The trial compile has passed");
    const QString step = stepTitle(state.failure.step);
    if (state.status == Status::Failed)
        return tr("“%1” failed").arg(step);
    return (state.status == Status::Stopped ? tr("Stopped during “%1”") : tr("Interrupted during “%1”"))
        .arg(step);
}

} // namespace wheelwright
