#pragma once

#include "diagnosis/diagnosis.h"
#include "record/build_state.h"
#include "ui/log/other_causes.h"
#include "ui/task.h"

#include <QLabel>
#include <QPushButton>

namespace wheelwright {

// How the build ended and why, above its log.
class DiagnosisBanner : public QWidget {
    Q_OBJECT

public:
    DiagnosisBanner();
    // Runs in the background. If a journal records how the build ended, it takes priority over the log.
    void diagnose(const QString& logPath, const BuildState& build);
    void showReading();
    void showRunning();

signals:
    void found(qint64 offset);
    void asked(qint64 offset);

private:
    struct Verdict {
        LogDiagnosis log;
        QString reason; // the runner's reason, for a failure that printed nothing
    };

    static Verdict verdictOn(const QString& logPath, const BuildState& build,
                             const DiagnosisProgress& progress);
    void present(const Verdict& verdict);
    void setHeadline(const QString& icon, const QString& text);

    QLabel* m_icon = new QLabel;
    QLabel* m_headline;
    QLabel* m_cause;
    QLabel* m_remedy;
    OtherCauses* m_others = new OtherCauses;
    QPushButton* m_reveal;
    qint64 m_offset = 0;
    CancellableTask<Verdict> m_diagnosing;
};

} // namespace wheelwright
