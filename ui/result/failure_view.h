#pragma once

#include "diagnosis/diagnosis.h"
#include "ui/log/log_view.h"
#include "ui/session.h"
#include "ui/task.h"
#include "ui/widgets/theme.h"

#include <QVBoxLayout>

namespace wheelwright {

// A build that failed, was stopped or was interrupted: the cause, and what the user can do next.
class FailureView : public QWidget {
    Q_OBJECT

public:
    explicit FailureView(Session& session);

signals:
    void resumed();
    void planReopened();

private:
    void diagnose();
    void showCause(const QString& text, Tone tone);
    void showDiagnoses(const LogDiagnosis& log);
    void offerFix(const Fix& fix);

    Session& m_session;
    QVBoxLayout* m_diagnosis = new QVBoxLayout;
    CancellableTask<LogDiagnosis> m_diagnosing;
    LogView* m_log = new LogView("failure-log");
};

} // namespace wheelwright
