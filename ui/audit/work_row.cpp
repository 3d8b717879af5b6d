#include "ui/audit/work_row.h"

#include "ui/task.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/relabelling.h"

namespace wheelwright {

WorkRow::WorkRow(const QString& name)
    : m_text(makeLabel({}, Tone::Plain, name + "-status")), m_stop(makeButton({}, name + "-stop")) {
    m_bar->setObjectName(name + "-progress");
    QHBoxLayout* row = makeRow({m_text, m_bar, m_stop});
    row->setStretch(0, 1);
    row->setStretch(1, 1);
    setLayout(row);
    hide();
    retranslateWith(this, [this] { m_stop->setText(tr("Stop")); });
    connect(m_stop, &QPushButton::clicked, this, [this] {
        cancel();
        setBusy(false);
    });
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_bar->setMaximum(m_progress->total > 0 ? 100 : 0);
        m_bar->setValue(m_progress->percent());
    });
}

WorkRow::~WorkRow() {
    cancel();
}

void WorkRow::start(const QString& activity, const Work& work) {
    cancel();
    m_progress = std::make_shared<WorkProgress>();
    setTextOrHide(m_text, activity, Tone::Plain);
    m_bar->setAccessibleName(activity);
    m_bar->setRange(0, 0);
    setBusy(true);
    const auto guarded = [this, work, progress = m_progress]() -> std::function<void()> {
        try {
            return work(*progress);
        } catch (const Cancelled&) {
            return {};
        } catch (const Error& error) {
            return [this, problem = error.message()] {
                setTextOrHide(m_text, problem, Tone::Bad);
                show();
            };
        }
    };
    whenReady(this, QtConcurrent::run(longTaskPool(), guarded),
              [this, progress = m_progress](const std::function<void()>& finish) {
                  if (progress->cancelled)
                      return;
                  setBusy(false);
                  finish();
              });
}

void WorkRow::cancel() {
    if (m_progress)
        m_progress->cancelled = true;
}

void WorkRow::setBusy(bool busy) {
    m_bar->setVisible(busy);
    m_stop->setVisible(busy);
    setVisible(busy);
    if (busy)
        m_timer.start(100);
    else
        m_timer.stop();
    emit busyChanged(busy);
}

} // namespace wheelwright
