#pragma once

#include "cpu/cpu_description.h"
#include "ui/session.h"
#include "ui/task.h"
#include "ui/widgets/summary_grid.h"

#include <QPlainTextEdit>
#include <QRadioButton>

namespace wheelwright {

// Asks which machine will run the result, and reads its description as it is pasted.
class TargetPanel : public QWidget {
    Q_OBJECT

public:
    explicit TargetPanel(Session& session);
    void refresh();

    // True when this computer is chosen, or when the other machine has a valid description.
    bool isSettled() const;

signals:
    void changed();

private:
    QWidget* makeQuestion();
    void choose(bool isAnother);
    void read();
    void take(const CpuDescription& described);
    void openFiles();
    bool isDescribed() const;

    Session& m_session;
    QRadioButton* m_here = new QRadioButton(tr("&This computer"));
    QRadioButton* m_another = new QRadioButton(tr("&Another machine"));
    QLabel* m_hereNote;
    QWidget* m_question = nullptr;
    QPlainTextEdit* m_text = new QPlainTextEdit;
    QLabel* m_problem;
    SummaryGrid* m_summary = new SummaryGrid("target-");
    QLabel* m_verdict;
    QTimer m_typing;
    CancellableTask<CpuDescription> m_reading;
};

} // namespace wheelwright
