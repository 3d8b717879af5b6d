#include "ui/widgets/messages.h"

#include "base/background.h"
#include "base/error.h"

#include <QPushButton>

namespace wheelwright {
namespace {

QString problemDoing(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const Error& error) {
        return error.message();
    }
}

} // namespace

QMessageBox* showProblem(QWidget* parent, const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, "TF Wheelwright", {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(message);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
    return box;
}

bool attempt(QWidget* parent, const std::function<void()>& work) {
    const QString problem = problemDoing(work);
    if (!problem.isEmpty())
        showProblem(parent, problem);
    return problem.isEmpty();
}

void attemptInBackground(QWidget* parent, std::function<void()> work) {
    inBackground(
        parent, [work = std::move(work)] { return problemDoing(work); },
        [parent](const QString& problem) {
            if (!problem.isEmpty())
                showProblem(parent, problem);
        });
}

bool confirm(QWidget* parent, const QString& question, const QString& yes) {
    QMessageBox box(QMessageBox::Question, "TF Wheelwright", {}, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    const QPushButton* agree = box.addButton(yes, QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == agree;
}

} // namespace wheelwright
