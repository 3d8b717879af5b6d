#pragma once

#include "diagnosis/diagnosis.h"
#include "guide/guide.h"
#include "ui/task.h"

#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTimer>

namespace wheelwright {

// Explains a pasted error or a log, and offers to start the build that would fix it.
class ErrorDialog : public QDialog {
    Q_OBJECT

public:
    ErrorDialog(std::shared_ptr<const Guide> guide, QWidget* parent);

signals:
    void goalChosen(Goal goal);
    void logChosen(const QString& path);

private:
    void readText();
    void readLog();
    void present(const LogDiagnosis& result);
    void showAnswer(const QString& cause, const QString& remedy = {});

    std::shared_ptr<const Guide> m_guide;
    QPlainTextEdit* m_text = new QPlainTextEdit;
    QWidget* m_answer = nullptr;
    QLabel* m_cause;
    QLabel* m_remedy;
    QPushButton* m_review;
    QPushButton* m_build;
    QTimer m_typing;
    CancellableTask<LogDiagnosis> m_diagnosing;
    QString m_log;
    Goal m_goal = Goal::None;
};

} // namespace wheelwright
