#include "ui/widgets/messages.h"

#include "ui/widgets/icons.h"

#include <QPushButton>

namespace wheelwright {
namespace {

// Uses our own icons, because Qt's are small bitmaps on a desktop with no icon theme.
void fillBox(QMessageBox& box, const QString& icon, const QString& text) {
    box.setWindowTitle("TF Wheelwright");
    box.setIconPixmap(namedIcon(icon).pixmap(40));
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
}

} // namespace

QMessageBox* showProblem(QWidget* parent, const QString& message) {
    auto* box = new QMessageBox(parent);
    fillBox(*box, "warning", message);
    box->addButton(QMessageBox::Ok);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
    return box;
}

bool runOrShowError(QWidget* parent, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        showProblem(parent, error.message());
        return false;
    }
}

bool confirm(QWidget* parent, const QString& question, const QString& yes) {
    QMessageBox box(parent);
    fillBox(box, "note", question);
    box.addButton(QMessageBox::Cancel);
    const QPushButton* agree = box.addButton(yes, QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == agree;
}

} // namespace wheelwright
