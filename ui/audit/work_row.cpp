#include "ui/audit/work_row.h"

#include "base/background.h"
#include "base/error.h"
#include "ui/widgets/basics.h"

namespace wheelwright {
namespace {

// Not the global pool: this work lasts minutes, and the window's small jobs would queue behind it.
QThreadPool* longWorkPool() {
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool(qApp);
        made->setMaxThreadCount(8);
        return made;
    }();
    return pool;
}

} // namespace

WorkRow::WorkRow(const QString& name)
    : m_text(makeLabel({}, Tone::Plain, name + "-status")), m_stop(makeButton(tr("Stop"), name + "-stop")) {
    m_bar->setObjectName(name + "-progress");
    QHBoxLayout* row = makeRow({m_text, m_bar, m_stop});
    row->setStretch(0, 1);
    row->setStretch(1, 1);
    setLayout(row);
    hide();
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
    m_text->setText(activity);
    m_bar->setAccessibleName(activity);
    m_bar->setRange(0, 0);
    setTone(m_text, Tone::Plain);
    setBusy(true);
    const auto guarded = [this, work, progress = m_progress]() -> std::function<void()> {
        try {
            return work(*progress);
        } catch (const Cancelled&) {
            return {};
        } catch (const Error& error) {
            return [this, problem = error.message()] {
                m_text->setText(problem);
                setTone(m_text, Tone::Bad);
                show();
            };
        }
    };
    whenReady(this, QtConcurrent::run(longWorkPool(), guarded),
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
