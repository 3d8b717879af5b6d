#include "ui/widgets/builds_view.h"

#include "base/background.h"
#include "guide/plan_summary.h"
#include "record/estimate.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/icons.h"

#include <QDateTime>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextDocument>

#include <algorithm>

namespace wheelwright {
namespace {

enum BuildColumn { BuildName, BuildStatus, BuildPurpose, BuildStart };

// Draws a progress bar under the text of a cell that has a progress value.
class ProgressDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const QVariant share = index.data(Qt::UserRole);
        if (!share.isValid())
            return;
        QRect bar(option.rect.left() + 2, option.rect.bottom() - 3, option.rect.width() - 12, 3);
        painter->fillRect(bar, QColor(128, 128, 128, 90));
        bar.setWidth(qRound(bar.width() * share.toDouble()));
        painter->fillRect(bar, option.state & QStyle::State_Selected ? option.palette.highlightedText()
                                                                     : option.palette.link());
    }
};

} // namespace

BuildsView::BuildsView(std::shared_ptr<const Catalog> catalog)
    : m_catalog(std::move(catalog)),
      m_table(makeTable({tr("Build"), tr("State"), tr("Built for"), tr("Started")}, "builds")),
      m_empty(makeLabel({}, Tone::Quiet, "no-builds")),
      m_open(makeButton(tr("&Open the build"), "open-build")),
      m_log(makeButton(tr("Re&view the log"), "review-build-log")) {
    m_table->setItemDelegateForColumn(BuildStatus, new ProgressDelegate(this));
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(BuildPurpose, QHeaderView::Stretch);
    m_table->header()->setSectionResizeMode(BuildStart, QHeaderView::ResizeToContents);
    QPushButton* storage = makeButton(tr("&Storage…"), "storage");
    m_table->installEventFilter(this);
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setFrameShape(QFrame::StyledPanel);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table, 1);
    layout->addWidget(m_empty, 1);
    layout->addLayout(makeRow({m_open, m_log, nullptr, storage}));
    for (QWidget* part : QList<QWidget*>{m_table, m_open, m_log})
        part->hide();

    connect(storage, &QPushButton::clicked, this, &BuildsView::storageChosen);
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

// A build's plan can change only when it is started again.
BuildsView::Listing BuildsView::relist(const Listing& earlier, const Catalog& catalog) {
    Listing listing{glanceAtBuilds(earlier.builds)};
    for (const BuildSummary& build : std::as_const(listing.builds)) {
        const auto before = std::ranges::find(earlier.builds, build.folder, &BuildSummary::folder);
        const bool isKnown = before != earlier.builds.end() && before->state.attempts == build.state.attempts;
        listing.purposes[build.folder] =
            isKnown ? earlier.purposes[build.folder] : purposeOfBuild(build.folder, catalog);
    }
    return listing;
}

void BuildsView::refresh() {
    m_wasAskedAgain = m_isRefreshing;
    if (!isVisible() || std::exchange(m_isRefreshing, true))
        return;
    inBackground(
        this, [earlier = m_listing, catalog = m_catalog] { return relist(earlier, *catalog); },
        [this](const Listing& listing) {
            m_isRefreshing = false;
            list(listing);
            if (m_wasAskedAgain)
                refresh();
        });
}

QString BuildsView::currentFolder() const {
    return m_table->currentItem() ? m_table->currentItem()->data(BuildName, Qt::UserRole).toString()
                                  : QString();
}

void BuildsView::list(const Listing& listing) {
    const QString chosen = currentFolder();
    m_listing = listing;
    const QList<BuildSummary>& builds = listing.builds;
    setRowCount(m_table, builds.size());
    for (int row = 0; row < builds.size(); ++row) {
        const BuildState& state = builds[row].state;
        QTreeWidgetItem* item = m_table->topLevelItem(row);
        const QString started =
            QLocale().toString(QDateTime::fromMSecsSinceEpoch(state.startedAt), QLocale::ShortFormat);
        item->setText(BuildName, state.package + ' ' + state.tensorflow);
        const QString progress = briefProgress(state);
        const QString status = progress.isEmpty() ? statusName(state.status) : progress;
        if (item->text(BuildStatus) != status) // even the same icon would have the row laid out again
            item->setIcon(BuildStatus, iconFor(state.status));
        item->setText(BuildStatus, status);
        item->setData(BuildStatus, Qt::UserRole, progress.isEmpty() ? QVariant() : state.shareDone);
        item->setText(BuildStart, state.attempts > 0 ? started : QString());
        const QString& folder = builds[row].folder;
        item->setText(BuildPurpose, listing.purposes[folder]);
        item->setData(BuildName, Qt::UserRole, folder);
        item->setToolTip(BuildName, Qt::convertFromPlainText(folder, Qt::WhiteSpacePre));
        if (folder == chosen && m_table->currentItem() != item)
            m_table->setCurrentItem(item);
        if (!state.hasEnded())
            m_whileRunning.start();
    }
    if (chosen.isEmpty() || chosen != currentFolder())
        m_table->setCurrentItem(m_table->topLevelItem(0));
    for (QWidget* part : QList<QWidget*>{m_table, m_open, m_log})
        part->setVisible(!builds.isEmpty());
    setTextOrHide(m_empty,
                  builds.isEmpty()
                      ? tr("No builds yet. Running and finished ones will be listed here.") + '\n' +
                            tr("You can drop a plan, a wheel, a log or a build folder on this window.")
                      : QString());
}

} // namespace wheelwright
