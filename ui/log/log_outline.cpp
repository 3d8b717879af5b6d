#include "ui/log/log_outline.h"

#include "base/units.h"
#include "log/log_rows.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/relabelling.h"

#include <QHeaderView>

namespace wheelwright {

QList<OutlineEntry> outlineOf(const BuildState& state) {
    QList<OutlineEntry> outline;
    qsizetype attemptAt = 0;
    int attempt = -1;
    for (const auto& [number, step] : state.sections) {
        if (std::exchange(attempt, number) != number) {
            attemptAt = outline.size();
            outline << OutlineEntry{LogOutline::tr("Attempt %1").arg(number), true, {}, step.logOffset, 0};
        }
        const bool isRunning = step.status == Status::Running;
        outline << OutlineEntry{stepTitle(step.kind), false, step.status, step.logOffset,
                                isRunning ? -1 : step.elapsed};
        OutlineEntry& whole = outline[attemptAt];
        whole.status = number == state.attempts ? state.status : step.status;
        whole.elapsed = isRunning ? -1 : whole.elapsed + step.elapsed;
    }
    return outline;
}

QList<OutlineEntry> outlineOf(const LogFile& file) {
    QList<OutlineEntry> outline;
    int number = 0;
    for (const BazelRun& run : file.bazelRuns()) {
        std::optional<Status> status;
        if (run.succeeded)
            status = *run.succeeded ? Status::Succeeded : Status::Failed;
        const qint64 start = file.starts().startOf(run.firstLine);
        outline << OutlineEntry{LogOutline::tr("Attempt %1").arg(++number), true, status, start}
                << OutlineEntry{LogOutline::tr("Load and analyse"), false,
                                run.analysedAt ? Status::Succeeded : status, start};
        if (run.analysedAt)
            outline << OutlineEntry{stepTitle(StepKind::Compile), false, status,
                                    file.starts().startOf(*run.analysedAt)};
    }
    return outline;
}

ByteSpan spanOf(const QList<OutlineEntry>& outline, qsizetype index) {
    if (index < 0 || index >= outline.size())
        return LogFilter::wholeLog;
    qsizetype next = index + 1;
    while (outline[index].isAttempt && next < outline.size() && !outline[next].isAttempt)
        ++next;
    return {outline[index].offset, next < outline.size() ? outline[next].offset : LogFilter::wholeLog.to};
}

LogOutline::LogOutline() {
    setObjectName("outline");
    retranslateWith(this, [this] { setAccessibleName(tr("Attempts and steps")); });
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    const auto pick = [this](QTreeWidgetItem* item) {
        if (const qsizetype index = m_items.indexOf(item); index >= 0)
            emit picked(m_entries[index].offset);
    };
    connect(this, &QTreeWidget::itemClicked, this, pick);
    connect(this, &QTreeWidget::itemActivated, this, pick);
    connect(this, &QTreeWidget::currentItemChanged, this,
            [pick](QTreeWidgetItem* item, QTreeWidgetItem* previous) {
                if (previous) // the first change only means that the list got the focus
                    pick(item);
            });
}

// The latest step stays in view until the reader picks another.
void LogOutline::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    if (!currentItem())
        scrollToBottom();
}

void LogOutline::setEntries(const QList<OutlineEntry>& entries) {
    const auto isSameKind = [](const OutlineEntry& one, const OutlineEntry& other) {
        return one.isAttempt == other.isAttempt;
    };
    if (std::ranges::mismatch(m_entries, entries, isSameKind).in1 != m_entries.end()) {
        m_items.clear();
        m_entries.clear();
        clear();
    }
    const QList<OutlineEntry> before = std::exchange(m_entries, entries);
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const OutlineEntry& entry = entries[index];
        if (index < before.size() && before[index] == entry)
            continue;
        if (index == m_items.size()) {
            m_items << (entry.isAttempt ? new QTreeWidgetItem(this)
                                        : new QTreeWidgetItem(topLevelItem(topLevelItemCount() - 1)));
            m_items.last()->setExpanded(true);
        }
        QTreeWidgetItem* item = m_items[index];
        item->setText(0, entry.title);
        item->setIcon(0, iconFor(entry.status.value_or(Status::Waiting)));
        item->setToolTip(0, entry.status ? statusName(*entry.status) : QString());
        item->setData(0, Qt::AccessibleDescriptionRole, item->toolTip(0));
        item->setText(1, entry.elapsed < 0 ? QString() : durationText(entry.elapsed));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    if (entries.size() > before.size() && !currentItem())
        scrollToBottom();
}

} // namespace wheelwright
