#pragma once

#include "ui/session.h"
#include "ui/widgets/path_edit.h"

#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPointer>
#include <QProcess>
#include <QProgressBar>
#include <QPushButton>

namespace wheelwright {

// Makes an offline kit of the draft, by running the `kit` command. Closing the dialog stops it.
class KitDialog : public QDialog {
    Q_OBJECT

public:
    KitDialog(const Session& session, QWidget* parent);
    ~KitDialog() override;

private:
    void start();
    void readProgress();
    void finish(bool succeeded);
    void showProblems(const QString& text);
    void setRunning(bool running);

    const Session& m_session;
    PathEdit* m_folder = new PathEdit(PathEdit::Kind::Folder, "kit-folder");
    QLabel* m_status;
    QLabel* m_detail;
    QProgressBar* m_bar = new QProgressBar;
    QPlainTextEdit* m_problems = new QPlainTextEdit;
    QPushButton* m_make;
    QPushButton* m_stop;
    QPointer<QProcess> m_process;
    bool m_isStopping = false;
};

} // namespace wheelwright
