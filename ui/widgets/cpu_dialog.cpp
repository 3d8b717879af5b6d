#include "ui/widgets/cpu_dialog.h"

#include "ui/task.h"
#include "ui/widgets/basics.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>

namespace wheelwright {

QString machineDescriptionCommand() {
    // An old driver cannot tell the compute capability, and prints its table instead.
    return "lscpu; ldd --version; python3 --version; "
           "nvidia-smi --query-gpu=name,compute_cap,driver_version --format=csv || nvidia-smi";
}

void askForPastedCpu(QWidget* parent, const std::function<void(const CpuDescription&)>& take) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Add a machine"));
    dialog->resize(720, 420);
    QLabel* request = makeLabel(Tr::tr("Paste what this command prints on the other machine:"));
    QLabel* commands = makeLabel(machineDescriptionCommand());
    commands->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* text = new QPlainTextEdit;
    text->setObjectName("target-text");
    text->setAccessibleName(request->text());
    text->setTabChangesFocus(true);
    QLabel* problem = makeLabel({}, Tone::Bad, "target-text-problem");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(makeButton(Tr::tr("Add"), "target-add"), QDialogButtonBox::AcceptRole);

    auto* rows = new QVBoxLayout(dialog);
    for (QWidget* row : QWidgetList{request, commands, text, problem, buttons})
        rows->addWidget(row);
    problem->hide();

    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=] {
        tryInBackground(
            dialog, [pasted = text->toPlainText()] { return readCpuDescription(pasted); },
            [dialog, take](const CpuDescription& cpu) {
                take(cpu);
                dialog->accept();
            },
            [problem](const QString& complaint) { setTextOrHide(problem, complaint); });
    });
    dialog->open();
    text->setFocus();
}

} // namespace wheelwright
