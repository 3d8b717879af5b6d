#include "ui/form/target_machines.h"

#include "base/background.h"
#include "base/error.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/messages.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPlainTextEdit>

namespace wheelwright {
namespace {

struct MachineRead {
    CpuDescription cpu;
    QString problem;
};

} // namespace

TargetMachines::TargetMachines(std::function<void(const CpuDescription&)> add) : m_add(std::move(add)) {
    QPushButton* pasting = makeButton(tr("Paste…"), "target-paste");
    QPushButton* opening = makeButton(tr("Open…"), "target-open");
    connect(pasting, &QPushButton::clicked, this, &TargetMachines::paste);
    connect(opening, &QPushButton::clicked, this, &TargetMachines::open);
    setLayout(makeRow({pasting, opening, nullptr}));
    layout()->setContentsMargins(0, 0, 0, 0);
    setFocusProxy(pasting);
}

void TargetMachines::paste() {
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Add a machine"));
    dialog->resize(720, 420);
    QLabel* request = makeLabel(tr("Paste what one of these commands prints on the other machine:"));
    auto* text = new QPlainTextEdit;
    text->setObjectName("target-text");
    text->setAccessibleName(request->text());
    text->setTabChangesFocus(true);
    QLabel* problem = makeLabel({}, Tone::Bad, "target-text-problem");
    QPushButton* add = makeButton(tr("Add"), "target-add");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(add, QDialogButtonBox::AcceptRole);

    auto* rows = new QVBoxLayout(dialog);
    QLabel* commands = makeLabel("cat /proc/cpuinfo\nlscpu\ntf-wheelwright detect --json");
    commands->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    for (QWidget* row : QList<QWidget*>{request, commands, text, problem, buttons})
        rows->addWidget(row);
    problem->hide();

    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, dialog, [=, this] {
        const auto reader = [pasted = text->toPlainText()] { return readCpuDescription(pasted); };
        read(dialog, reader, [=](const QString& complaint) {
            setTextOrHide(problem, complaint);
            if (complaint.isEmpty())
                dialog->accept();
        });
    });
    dialog->open();
    text->setFocus();
}

void TargetMachines::open() {
    const QStringList paths = QFileDialog::getOpenFileNames(this, tr("Add a machine"));
    if (paths.isEmpty())
        return;
    const auto reader = [paths] { return loadCpuDescriptions(paths); };
    read(this, reader, [this](const QString& complaint) {
        if (!complaint.isEmpty())
            showProblem(this, complaint);
    });
}

void TargetMachines::read(QObject* context, std::function<CpuDescription()> reader, const Done& done) {
    const auto work = [reader = std::move(reader)]() -> MachineRead {
        try {
            return {reader()};
        } catch (const Error& error) {
            return {.problem = error.message()};
        }
    };
    inBackground(context, work, [this, done](MachineRead result) {
        try {
            if (result.problem.isEmpty())
                m_add(result.cpu);
        } catch (const Error& error) {
            result.problem = error.message();
        }
        done(result.problem);
    });
}

} // namespace wheelwright
