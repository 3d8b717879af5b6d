#pragma once

#include "audit/progress.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

#include <functional>
#include <memory>

namespace wheelwright {

// Does one long piece of work at a time in the background, and shows its progress, Stop and its Error.
// The work is cancelled when the row is destroyed.
class WorkRow : public QWidget {
    Q_OBJECT

public:
    // Runs on another thread, so it must own all that it uses. What it returns is called on this one.
    using Work = std::function<std::function<void()>(WorkProgress&)>;

    explicit WorkRow(const QString& name);
    ~WorkRow() override;

    void start(const QString& activity, const Work& work); // in place of any that is under way

signals:
    void busyChanged(bool busy);

private:
    void cancel();
    void setBusy(bool busy);

    std::shared_ptr<WorkProgress> m_progress;
    QLabel* m_text;
    QProgressBar* m_bar = new QProgressBar;
    QPushButton* m_stop;
    QTimer m_timer;
};

} // namespace wheelwright
