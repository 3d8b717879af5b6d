#include "ui/widgets/builds_view.h"

#include "base/background.h"
#include "record/estimate.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/icons.h"

#include <QDateTime>
#include <QKeyEvent>

namespace wheelwright {
namespace {

constexpr int folderColumn = 3;

} // namespace

BuildsView::BuildsView()
    : m_table(makeTable({tr("Build"), tr("State"), tr("Started"), tr("Folder")}, "builds")),
      m_empty(makeLabel({}, Tone::Quiet, "no-builds")),
      m_open(makeButton(tr("&Open the build"), "open-build")),
      m_log(makeButton(tr("Re&view the log"), "review-build-log")) {
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->installEventFilter(this);
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setFrameShape(QFrame::StyledPanel);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table, 1);
    layout->addWidget(m_empty, 1);
    layout->addLayout(makeRow({m_open, m_log, nullptr}));
    for (QWidget* part : QList<QWidget*>{m_table, m_open, m_log})
        part->hide();

    connect(m_open, &QPushButton::clicked, this, [this] { emit buildChosen(currentFolder()); });
    connect(m_log, &QPushButton::clicked, this, [this] { emit logChosen(currentFolder()); });
    connect(m_table, &QTreeWidget::itemDoubleClicked, m_open, &QPushButton::click);
    m_whileRunning.setSingleShot(true);
    m_whileRunning.setInterval(3000);
    connect(&m_whileRunning, &QTimer::timeout, this, &BuildsView::refresh);
}

void BuildsView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

// Another window, or a terminal, may have started or deleted a build.
void BuildsView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        refresh();
}

// The table would pass Enter on to the wizard's Next.
bool BuildsView::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (isEnter)
        m_open->click();
    return isEnter;
}

void BuildsView::refresh() {
    m_wasAskedAgain = m_isRefreshing;
    if (!isVisible() || std::exchange(m_isRefreshing, true))
        return;
    inBackground(
        this, [earlier = m_builds] { return glanceAtBuilds(earlier); },
        [this](const QList<BuildSummary>& builds) {
            m_isRefreshing = false;
            list(builds);
            if (m_wasAskedAgain)
                refresh();
        });
}

QString BuildsView::currentFolder() const {
    return m_table->currentItem() ? m_table->currentItem()->text(folderColumn) : QString();
}

void BuildsView::list(const QList<BuildSummary>& builds) {
    const QString chosen = currentFolder();
    m_builds = builds;
    setRowCount(m_table, builds.size());
    for (int row = 0; row < builds.size(); ++row) {
        const BuildState& state = builds[row].state;
        QTreeWidgetItem* item = m_table->topLevelItem(row);
        const QString started =
            QLocale().toString(QDateTime::fromMSecsSinceEpoch(state.startedAt), QLocale::ShortFormat);
        item->setText(0, state.package + ' ' + state.tensorflow);
        const QString progress = briefProgress(state);
        const QString status = progress.isEmpty() ? statusName(state.status) : progress;
        if (item->text(1) != status) // even the same icon would have the row laid out again
            item->setIcon(1, iconFor(state.status));
        item->setText(1, status);
        item->setText(2, state.attempts > 0 ? started : QString());
        item->setText(folderColumn, builds[row].folder);
        if (!state.hasEnded())
            m_whileRunning.start();
    }
    if (chosen.isEmpty() || chosen != currentFolder())
        m_table->setCurrentItem(
            m_table->findItems(chosen, Qt::MatchExactly, folderColumn).value(0, m_table->topLevelItem(0)));
    for (QWidget* part : QList<QWidget*>{m_table, m_open, m_log})
        part->setVisible(!builds.isEmpty());
    setTextOrHide(m_empty, builds.isEmpty()
                               ? tr("No builds yet. Running and finished ones will be listed here.")
                               : QString());
}

} // namespace wheelwright
