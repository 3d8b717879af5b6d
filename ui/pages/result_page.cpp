#include "ui/pages/result_page.h"

#include "record/proof.h"
#include "ui/log/log_window.h"
#include "ui/report/export_dialog.h"
#include "ui/result/failure_view.h"
#include "ui/result/recheck_views.h"
#include "ui/result/success_view.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/messages.h"

#include <QDesktopServices>

namespace wheelwright {

ResultPage::ResultPage(Session& session) : m_session(session) {
    QPushButton* review = makeButton(tr("Review the &log"), "review-log");
    QPushButton* exportButton = makeButton(tr("&Export the log…"), "export-log");
    QPushButton* open = makeButton(tr("Open the build &folder"), "open-folder");
    const auto folder = [this] { return m_session.build()->folders().build; };
    connect(review, &QPushButton::clicked, this,
            [this, folder] { attempt(this, [&] { openLogWindow(window(), folder()); }); });
    connect(exportButton, &QPushButton::clicked, this, [this, folder] { openExportDialog(this, folder()); });
    connect(open, &QPushButton::clicked, this,
            [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder())); });
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_content, 1);
    layout->addLayout(makeRow({review, exportButton, open, nullptr}));
}

void ResultPage::initializePage() {
    const BuildState& state = m_session.build()->state();
    setTitle(titleFor(state, state.verifications));
    clearLayout(m_content);
    if (state.status == Status::Succeeded && state.wheel) {
        const auto retitle = [this, state](const QList<Verification>& checks) {
            setTitle(titleFor(state, checks));
        };
        m_content->addWidget(makeSuccessView(state, m_session.build()->folders(), retitle));
        return;
    }
    auto* failure = new FailureView(m_session);
    connect(failure, &FailureView::resumed, this, &ResultPage::resumed);
    connect(failure, &FailureView::planReopened, this, &ResultPage::planReopened);
    m_content->addWidget(failure);
}

QString ResultPage::titleFor(const BuildState& state, const QList<Verification>& checks) {
    if (state.status == Status::Succeeded) {
        if (std::ranges::any_of(checks, isFault))
            return tr("The wheel is built, but it now fails verification");
        if (state.audit["verdict"] == "suspect")
            return tr("The wheel is built, but it is suspect");
        switch (proofOf(state, checks)) {
        case Proof::RanWithoutGpu:
            return tr("The wheel is built, but has not been run on a GPU");
        case Proof::RanEmulated:
            return tr("The wheel is built, and it runs under emulation");
        case Proof::NotRun:
            return tr("The wheel is built, but has not been run");
        default:
            return tr("The wheel is built, and it runs");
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
