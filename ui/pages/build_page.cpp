#include "ui/pages/build_page.h"

#include "base/units.h"
#include "record/activity.h"
#include "record/estimate.h"
#include "ui/log/log_window.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"

#include <QApplication>
#include <QHeaderView>

namespace wheelwright {

BuildPage::BuildPage(Session& session)
    : m_session(session), m_steps(makeTable({tr("Step"), tr("State"), tr("Time")}, "steps")),
      m_status(makeHeading({})), m_activity(makeLabel({}, Tone::Quiet, "activity")),
      m_timeLeft(makeLabel({}, Tone::Plain, "time-left")),
      m_slowFiles(makeLabel({}, Tone::Quiet, "slow-files")),
      m_reassurance(makeLabel({}, Tone::Quiet, "reassurance")),
      m_notice(makeLabel({}, Tone::Caution, "notice")), m_pause(makeButton({}, "pause")),
      m_stop(makeButton(tr("S&top"), "stop")), m_question(makeLabel({}, Tone::Plain, "question")) {
    m_status->setObjectName("build-status");
    m_progress->setObjectName("progress");
    m_progress->setAccessibleName(tr("Progress"));
    m_steps->setAccessibleName(tr("Steps"));
    m_answer->setAccessibleName(m_questionBox->title());
    m_activity->setWordWrap(false);
    m_slowFiles->setWordWrap(false);
    m_steps->setHeaderHidden(true);
    m_steps->header()->setStretchLastSection(false); // which would keep it wider than the room that is left
    m_steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_steps->hideColumn(1); // the icon shows the state
    m_steps->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_steps->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    layOutQuestion();

    QFont large = m_status->font();
    large.setPointSizeF(large.pointSizeF() * 1.25);
    m_status->setFont(large);
    m_status->setWordWrap(false);
    m_timeLeft->setAlignment(Qt::AlignRight | Qt::AlignBottom);
    QHBoxLayout* statusRow = makeRow({m_status, m_timeLeft});
    statusRow->setStretch(1, 1);
    m_progress->setMinimumHeight(fontMetrics().height() * 2);
    // Their texts are elided to the room that they have, and must not claim more. The height allows for
    // Japanese and Korean letters, so that the page does not jump when one appears.
    for (QLabel* label : {m_activity, m_slowFiles}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        label->setFixedHeight(fontMetrics().height() * 4 / 3);
    }
    m_slowFiles->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* details = new QVBoxLayout;
    details->addWidget(m_memory);
    details->addWidget(m_log, 1);
    QHBoxLayout* middle = makeRow({m_steps});
    middle->addSpacing(6);
    middle->addLayout(details, 1);
    QPushButton* review = makeButton(tr("Review the &log"), "review-log");
    QHBoxLayout* stopRow = makeRow({m_reassurance, nullptr, review, m_pause, m_stop});
    stopRow->setStretch(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(statusRow);
    layout->addWidget(m_progress);
    layout->addLayout(makeRow({m_activity, m_slowFiles}));
    layout->addWidget(m_notice);
    layout->addWidget(m_questionBox);
    layout->addLayout(middle, 1);
    layout->addLayout(stopRow);

    connect(review, &QPushButton::clicked, this, [this] {
        runOrShowError(this, [this] { openLogWindow(window(), m_session.build()->folders().build); });
    });
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_session.build()->stop();
        refresh();
    });
    connect(m_pause, &QPushButton::clicked, this,
            [this] { m_session.build()->setPaused(!m_session.build()->state().isPaused()); });
    connect(m_steps, &QTreeWidget::itemClicked, this, &BuildPage::revealStep);
    connect(m_steps, &QTreeWidget::itemActivated, this, &BuildPage::revealStep);
    connect(&session, &Session::buildChanged, this, &BuildPage::refresh);
}

void BuildPage::layOutQuestion() {
    m_questionBox->setStyleSheet("QGroupBox { font-weight: bold; }");
    m_answer->setObjectName("answer");
    m_answer->setPlaceholderText(tr("Leave empty for the default"));
    QPushButton* send = makeMainButton(tr("&Answer"), "send-answer");
    auto* layout = new QVBoxLayout(m_questionBox);
    layout->addWidget(m_question);
    layout->addLayout(makeRow({m_answer, send}));
    connect(send, &QPushButton::clicked, this, &BuildPage::sendAnswer);
    connect(m_answer, &QLineEdit::returnPressed, this, &BuildPage::sendAnswer);
}

void BuildPage::initializePage() {
    m_advancesAtEnd = true;
    runOrShowError(this, [this] { m_log->open(m_session.build()->folders().log()); });
    refresh();
    // After QWizard has given the focus to the steps, where it would look like the step under way.
    QTimer::singleShot(0, this, [this] {
        if (isCurrent())
            m_answer->isVisible() ? m_answer->setFocus() : m_log->setFocus();
    });
}

void BuildPage::refresh() {
    const BuildState& state = m_session.build()->state();
    const QString heading =
        state.attempts > 0 ? tr("Build %1 %2").arg(state.package, state.tensorflow) : tr("Build");
    if (heading != title())
        setTitle(heading);
    showSteps(state);
    showProgress(state);
    showQuestion(state.question);
    showControls(state);
    m_log->refresh();
    setComplete(state.hasEnded());

    if (state.hasEnded() && isCurrent() && std::exchange(m_advancesAtEnd, false)) {
        QApplication::alert(window());
        QTimer::singleShot(0, wizard(), &QWizard::next);
    }
}

void BuildPage::showControls(const BuildState& state) {
    m_memory->setVisible(state.memory && !state.hasEnded());
    if (state.memory)
        m_memory->setSample(*state.memory, state.memoryHistory);
    const bool paused = state.isPaused();
    QStringList notices{paused ? pauseText(state.pausedFor) : stallText(state),
                        state.jobs ? jobsText(*state.jobs) : QString()};
    for (const Message& notice : state.notices)
        notices << notice.text();
    notices.removeAll({});
    setTextOrHide(m_notice, notices.join('\n'));

    QStringList slow;
    for (const SlowFile& file : state.slowFiles)
        slow << file.name + " (" + durationText(file.elapsed) + ')';
    // Never hidden, or the page would jump every few seconds.
    m_slowFiles->setText(
        slow.isEmpty() ? QString()
                       : m_slowFiles->fontMetrics().elidedText(tr("Longest running: %1").arg(slow.join(", ")),
                                                               Qt::ElideRight, m_slowFiles->width()));
    for (QWidget* control : QList<QWidget*>{m_reassurance, m_pause, m_stop})
        control->setVisible(!state.hasEnded());
    if (!state.question.isEmpty())
        m_reassurance->setText(tr("The build waits until you answer."));
    else
        m_reassurance->setText((state.canBeLeftAlone() ? trialPassedText() + ' ' : QString()) +
                               tr("The build goes on if you close this window."));
    const bool stopping = m_session.build()->isStopping();
    m_pause->setText(paused ? tr("&Continue") : tr("&Pause"));
    m_pause->setEnabled(!stopping && state.isCompiling());
    m_stop->setEnabled(!stopping);
}

void BuildPage::showSteps(const BuildState& state) {
    setRowCount(m_steps, state.steps.size());
    for (int row = 0; row < state.steps.size(); ++row) {
        const StepState& step = state.steps[row];
        QTreeWidgetItem* item = m_steps->topLevelItem(row);
        const qint64 elapsed =
            step.status == Status::Running ? state.clock.now() - step.startedAt : step.elapsed;
        if (item->text(1) != statusName(step.status)) {
            item->setIcon(0, iconFor(step.status));
            item->setToolTip(0, statusName(step.status));
            item->setData(0, Qt::AccessibleDescriptionRole, statusName(step.status));
            if (step.status == Status::Running)
                m_steps->scrollToItem(item);
        }
        item->setText(0, stepTitle(step.kind));
        item->setText(1, statusName(step.status));
        item->setText(2, step.status == Status::Waiting ? QString() : durationText(elapsed));
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    // With room for a long time and a scroll bar from the start, so that the page does not shift later.
    const int titles = static_cast<QAbstractItemView*>(m_steps)->sizeHintForColumn(0);
    const int times = fontMetrics().horizontalAdvance(durationText(qint64{3599} * 1000));
    m_steps->setFixedWidth(std::max(titles, fontMetrics().averageCharWidth() * 24) + times + 36);
}

void BuildPage::revealStep(QTreeWidgetItem* item) {
    const StepState step = m_session.build()->state().steps.value(m_steps->indexOfTopLevelItem(item));
    if (step.status != Status::Waiting)
        m_log->reveal(step.logOffset);
}

void BuildPage::showProgress(const BuildState& state) {
    constexpr int scale = 1000;
    // With no total the bar only shows that work goes on, unless the build is waiting for the user.
    const bool waits = state.isPaused() || !state.question.isEmpty();
    const auto showShare = [this, waits](qint64 done, qint64 total, const QString& text) {
        m_progress->setRange(0, total > 0 || waits ? scale : 0);
        m_progress->setValue(total > 0 ? static_cast<int>(done * scale / total) : 0);
        m_progress->setFormat(text);
    };
    const StepState* running = state.runningStep();
    QString activity;
    if (state.hasEnded()) {
        showShare(state.status == Status::Succeeded ? 1 : 0, 1, durationText(state.elapsed()));
    } else if (const auto& transfer = state.transfer) {
        showShare(transfer->received, transfer->total,
                  tr("%1 of %2").arg(sizeText(transfer->received), sizeText(transfer->total)));
        activity = tr("Downloading %1 (%2 so far)").arg(transfer->file, sizeText(transfer->received));
    } else if (const auto& actions = state.actions) {
        QString text = tr("%1%").arg(static_cast<int>(state.shareDone * 100));
        if (actions->total > 0)
            text += " · " +
                    tr("%L1 of %Ln action(s)", nullptr, static_cast<int>(actions->total)).arg(actions->done);
        showShare(qRound(state.shareDone * scale), state.shareDone > 0 ? scale : 0, text);
        activity = actions->activity;
    } else {
        showShare(0, 0, waits ? tr("Waiting") : QString()); // with no text it would look like a field
    }
    m_activity->setText(m_activity->fontMetrics().elidedText(activity, Qt::ElideMiddle, m_activity->width()));
    const bool compiling = state.isCompiling() && !state.isPaused();
    m_timeLeft->setText(compiling ? estimateText(state.timeLeft) : QString());

    if (state.hasEnded())
        m_status->setText(statusName(state.status));
    else if (m_session.build()->isStopping())
        m_status->setText(tr("Stopping…"));
    else if (!state.question.isEmpty())
        m_status->setText(tr("Waiting for your answer"));
    else if (compiling && running->kind == StepKind::Compile)
        m_status->setText(phaseName(state.phase));
    else
        m_status->setText(stepTitle(running ? running->kind : StepKind::Preflight));
}

void BuildPage::showQuestion(const QString& question) {
    m_questionBox->setVisible(!question.isEmpty());
    if (question != m_question->text() && !question.isEmpty()) {
        m_answer->setFocus();
        QApplication::alert(window());
    }
    m_question->setText(question);
}

void BuildPage::sendAnswer() {
    m_session.build()->answer(m_answer->text());
    m_answer->clear();
}

} // namespace wheelwright
