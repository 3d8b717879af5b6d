#pragma once

#include "ui/log/log_view.h"
#include "ui/session.h"

namespace wheelwright {

// A build that failed, was stopped or was interrupted: why, and the ways on.
class FailureView : public QWidget {
    Q_OBJECT

public:
    explicit FailureView(Session& session);

signals:
    void resumed();
    void planReopened();

private:
    QWidget* diagnosisView(qint64 logOffset);

    Session& m_session;
    LogView* m_log = new LogView("failure-log");
};

} // namespace wheelwright
