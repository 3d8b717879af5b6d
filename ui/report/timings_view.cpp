#include "ui/report/timings_view.h"

#include "base/units.h"
#include "record/build_folder.h"
#include "report/build_record.h"
#include "report/timings.h"
#include "ui/task.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/memory_plot.h"

#include <QComboBox>
#include <QHeaderView>

namespace wheelwright {
namespace {

constexpr int logOffsetRole = Qt::UserRole;

class TimingsView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(wheelwright::TimingsView)

public:
    TimingsView(QString folder, std::function<void(qint64)> reveal)
        : m_folder(std::move(folder)), m_reveal(std::move(reveal)) {
        setObjectName("timings");
        layOut();
        m_reading.onResult = [this](const Reading& reading) { showReading(reading); };
        m_comparing.onResult = [this](const BuildRecord& other) { showComparison(other); };
        m_reading.onProblem =
            m_comparing.onProblem = [this](const QString& problem) { setTextOrHide(m_problem, problem); };
        connect(m_others, &QComboBox::activated, this, &TimingsView::compare);
        connect(m_plot, &MemoryPlot::picked, this,
                [this](qint64 time) { m_reveal(logOffsetAt(m_record.state, time)); });
        for (QTreeWidget* table : {m_steps, m_slowest, m_cache}) {
            connect(table, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
                m_reveal(item->data(0, logOffsetRole).toLongLong());
            });
        }
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        m_reading.start([folder = m_folder](const auto& progress) {
            Reading reading{BuildRecord::read(folder, Scrubber()),
                            readTimings(Folders{folder}.log(), progress), glanceAtBuilds()};
            reading.others.removeIf(
                [&](const BuildSummary& build) { return QFileInfo(build.folder) == QFileInfo(folder); });
            return reading;
        });
    }

private:
    struct Reading {
        BuildRecord record;
        LogTimings timings;
        QList<BuildSummary> others;
    };

    static QWidget* titled(const QString& title, QWidget* body, const QString& note = {}) {
        auto* part = new QWidget;
        auto* layout = new QVBoxLayout(part);
        layout->setContentsMargins({});
        layout->addWidget(makeHeading(title));
        layout->addWidget(body, 1);
        if (!note.isEmpty())
            layout->addWidget(makeLabel(note, Tone::Quiet));
        body->setAccessibleName(title);
        return part;
    }

    void layOut() {
        m_others->setObjectName("compare-with");
        m_others->setAccessibleName(tr("Compare with…"));
        m_others->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_others->addItem(tr("Compare with…"));
        m_plot->makePickable();
        m_steps->hideColumn(4);
        m_differences->header()->setSectionResizeMode(1, QHeaderView::Stretch);
        m_differences->setTextElideMode(Qt::ElideMiddle);
        m_slowest->setTextElideMode(Qt::ElideMiddle);
        m_comparison = titled(tr("Differences"), m_differences);
        m_comparison->hide();
        m_problem->hide();
        for (QTreeWidget* table : {m_steps, m_cache, m_differences})
            table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

        auto* left = new QVBoxLayout;
        left->addWidget(titled(tr("Time by step"), m_steps));
        left->addWidget(titled(tr("Cache hits"), m_cache));
        left->addStretch(1);
        auto* columns = new QHBoxLayout;
        columns->setSpacing(12);
        columns->addLayout(left, 1);
        columns->addWidget(
            titled(tr("Slowest actions"), m_slowest,
                   tr("Bazel reports only some of its running actions, so this list is incomplete.")),
            1);
        auto* content = new QVBoxLayout;
        auto* top = new QHBoxLayout;
        top->addWidget(makeLabel(tr("Double-click a row, or click the plot, to see that place in the log."),
                                 Tone::Quiet),
                       1);
        top->addWidget(m_others);
        content->addLayout(top);
        content->addWidget(m_problem);
        content->addWidget(m_comparison);
        content->addLayout(columns, 1);
        content->addWidget(titled(tr("Memory in the last attempt"), m_plot));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(makeScrollArea(content));
    }

    static QTreeWidgetItem* addRow(QTreeWidget* table, const QStringList& texts, qint64 offset = 0) {
        auto* item = new QTreeWidgetItem(table, texts);
        item->setData(0, logOffsetRole, offset);
        for (int column = 0; column < texts.size(); ++column) {
            if (texts[column].size() > 30)
                item->setToolTip(column, "<p>" + texts[column].toHtmlEscaped() + "</p>");
        }
        return item;
    }

    // The page scrolls, and not each short table in it.
    static void fitToRows(QTreeWidget* table) {
        const int rows = table->topLevelItemCount();
        const int rowHeight = rows > 0 ? table->sizeHintForRow(0) : table->fontMetrics().height();
        table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        table->setFixedHeight(table->header()->sizeHint().height() + std::max(1, rows) * rowHeight +
                              2 * table->frameWidth());
    }

    static qint64 timeOf(const StepState& step, const BuildState& state) {
        return step.status == Status::Running ? state.lastEventAt - step.startedAt : step.elapsed;
    }

    static QString attemptName(const BuildState& state, int attempt, const QString& text) {
        return state.attempts > 1 ? tr("%1 (attempt %2)").arg(text, QString::number(attempt)) : text;
    }

    void showSteps() {
        const BuildState& state = m_record.state;
        qint64 total = 0;
        for (const LogSection& section : state.sections)
            total += timeOf(section.step, state);
        m_steps->clear();
        for (const auto& [attempt, step] : state.sections) {
            const qint64 time = timeOf(step, state);
            addRow(m_steps,
                   {attemptName(state, attempt, stepTitle(step.kind)), statusName(step.status),
                    durationText(time),
                    tr("%1%").arg(qRound(100.0 * static_cast<double>(time) /
                                         static_cast<double>(std::max<qint64>(1, total))))},
                   step.logOffset);
        }
        QTreeWidgetItem* sum = addRow(m_steps, {tr("Total"), {}, durationText(total)});
        QFont bold = font();
        bold.setBold(true);
        for (int column = 0; column < m_steps->columnCount(); ++column)
            sum->setFont(column, bold);
        fitToRows(m_steps);
    }

    void showReading(const Reading& reading) {
        m_record = reading.record;
        showSteps();
        m_plot->setHistory(m_record.state.memoryHistory);
        m_slowest->clear();
        for (const TimedAction& action : reading.timings.slowest)
            addRow(m_slowest, {durationText(action.elapsed), action.name}, action.offset);
        m_cache->clear();
        const QList<CacheHits>& runs = reading.timings.runs;
        for (qsizetype run = std::max<qsizetype>(0, runs.size() - 20); run < runs.size(); ++run)
            addRow(m_cache, {QString::number(run + 1), cacheHitsText(runs[run])}, runs[run].offset);
        fitToRows(m_cache);

        const QString chosen = m_others->currentData().toString();
        m_others->clear();
        m_others->addItem(tr("Compare with…"));
        for (const BuildSummary& build : reading.others)
            m_others->addItem(QFileInfo(build.folder).fileName() + " (" + statusName(build.state.status) +
                                  ')',
                              build.folder);
        m_others->setCurrentIndex(std::max(0, m_others->findData(chosen)));
        m_others->setEnabled(m_others->count() > 1);
        compare();
    }

    void compare() {
        m_comparing.cancel();
        m_problem->hide();
        m_comparison->hide();
        m_steps->hideColumn(4);
        if (const QString folder = m_others->currentData().toString(); !folder.isEmpty())
            m_comparing.start([folder](const auto&) { return BuildRecord::read(folder, Scrubber()); });
    }

    void showComparison(const BuildRecord& other) {
        m_differences->clear();
        const auto shown = [](const QString& value) { return value.isEmpty() ? "—" : value; };
        for (const BuildDifference& difference : differences(m_record, other))
            addRow(m_differences, {difference.label, shown(difference.mine), shown(difference.theirs)});
        if (m_differences->topLevelItemCount() == 0)
            addRow(m_differences, {tr("The plans and the machines are the same.")})
                ->setFirstColumnSpanned(true);
        fitToRows(m_differences);
        m_comparison->show();

        // The other build's time for a step is summed over its attempts, and shown in this build's last row
        // for that step.
        QMap<StepKind, qint64> times;
        qint64 total = 0;
        for (const LogSection& section : other.state.sections) {
            times[section.step.kind] += timeOf(section.step, other.state);
            total += timeOf(section.step, other.state);
        }
        const QList<LogSection>& sections = m_record.state.sections;
        m_steps->topLevelItem(static_cast<int>(sections.size()))->setText(4, durationText(total));
        for (int row = static_cast<int>(sections.size()) - 1; row >= 0; --row) {
            const StepKind kind = sections[row].step.kind;
            m_steps->topLevelItem(row)->setText(4, times.contains(kind) ? durationText(times.take(kind))
                                                                        : QString());
        }
        m_steps->showColumn(4);
    }

    QString m_folder;
    std::function<void(qint64)> m_reveal;
    BuildRecord m_record;
    QComboBox* m_others = new QComboBox;
    QLabel* m_problem = makeLabel({}, Tone::Bad, "timings-problem");
    QWidget* m_comparison = nullptr;
    QTreeWidget* m_differences =
        makeTable({tr("Setting"), tr("This build"), tr("Other build")}, "differences");
    QTreeWidget* m_steps =
        makeTable({tr("Step"), tr("Outcome"), tr("Time"), tr("Share"), tr("Other build")}, "step-times");
    QTreeWidget* m_cache = makeTable({tr("Bazel run"), tr("Cache")}, "cache-hits");
    QTreeWidget* m_slowest = makeTable({tr("At least"), tr("Action")}, "slowest-actions");
    MemoryPlot* m_plot = new MemoryPlot;
    CancellableTask<Reading> m_reading;
    CancellableTask<BuildRecord> m_comparing;
};

} // namespace

QWidget* makeTimingsView(const QString& buildFolder, std::function<void(qint64 offset)> reveal) {
    return new TimingsView(buildFolder, std::move(reveal));
}

} // namespace wheelwright
