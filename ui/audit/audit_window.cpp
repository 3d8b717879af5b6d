#include "ui/audit/audit_window.h"

#include "audit/audit_report.h"
#include "base/error.h"
#include "cpu/architecture.h"
#include "ui/audit/audit_views.h"
#include "ui/audit/work_row.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/path_edit.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QInputDialog>
#include <QShortcut>

namespace wheelwright {
namespace {

class AuditWindow : public QWidget {
public:
    AuditWindow(QWidget* parent, QString wheel) : QWidget(parent, Qt::Window), m_wheel(std::move(wheel)) {
        setObjectName("audit-window");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Tr::tr("Audit of %1").arg(QFileInfo(m_wheel).fileName()));
        QPushButton* close = makeButton(Tr::tr("&Close"), "close");
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(makeForm());
        layout->addSpacing(8);
        layout->addWidget(m_work);
        layout->addLayout(m_findings, 1);
        layout->addStretch();
        QHBoxLayout* bottom = makeRow(
            {m_run,
             makeLabel(Tr::tr("This runs the wheel's code on this machine, with your rights. Run only "
                              "a wheel that you trust."),
                       Tone::Quiet, "run-warning"),
             close});
        bottom->setStretch(1, 1);
        layout->addLayout(bottom);

        connect(close, &QPushButton::clicked, this, &QWidget::close);
        connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this, &QWidget::close);
        connect(m_run, &QPushButton::clicked, this, [this] { audit(true); });
        connect(m_work, &WorkRow::busyChanged, m_run, &QWidget::setDisabled);
        connect(m_target, &QComboBox::activated, this, [this] { audit(false); });
        resize(940, 600);
        show();
    }

    void audit(bool run) {
        if (!run)
            clearLayout(m_findings); // they were for another target
        const auto work = [this, run, wheel = m_wheel, python = m_python->path(),
                           target = m_targets[m_target->currentIndex()]](WorkProgress& progress) {
            const WheelScan scan = scanWheel(wheel, target(), progress);
            progress.total = 0;
            const QJsonObject found = toJson(judge(scan, run ? tryWheel(scan, python, progress) : Trial()));
            return [this, found] { showAudit(found); };
        };
        m_work->start(run ? Tr::tr("Running the wheel…") : Tr::tr("Reading the wheel…"), work);
    }

    void takeBuild(const QJsonObject& found, const QString& python) {
        const QJsonValue target = found["target"];
        addTarget(Tr::tr("The build's target"),
                  [cpu = CpuDescription{target["arch"].toString(), target["flags"].toVariant().toStringList(),
                                        target["glibc"].toString()}] { return cpu; });
        m_target->setCurrentIndex(m_target->count() - 1);
        m_python->setPath(python);
        showAudit(found);
    }

private:
    using Target = std::function<CpuDescription()>; // may read files, so it is called in the background

    QFormLayout* makeForm() {
        m_target->setObjectName("audit-target");
        addTarget(Tr::tr("This machine"), thisCpu);
        const Architecture* x86 = architecture("x86_64");
        for (const NamedCpu& cpu : x86->levels + x86->cpus)
            addTarget(cpu.name.isEmpty() ? cpu.id : cpu.name,
                      [described = CpuDescription{x86->id, cpu.flags}] { return described; });
        QPushButton* paste = makeButton(Tr::tr("&Paste cpuinfo…"), "audit-paste");
        QPushButton* open = makeButton(Tr::tr("&Open cpuinfo…"), "audit-open");
        connect(paste, &QPushButton::clicked, this, [this] { pasteTarget(); });
        connect(open, &QPushButton::clicked, this, [this] { openTargets(); });
        QHBoxLayout* row = makeRow({m_target, paste, open});
        row->setStretch(0, 1);
        auto* label = new QLabel(Tr::tr("&Target"));
        label->setBuddy(m_target);
        m_python->setPlaceholder(Tr::tr("One that suits the wheel is looked for"));

        auto* form = new QFormLayout;
        form->addRow(label, row);
        addNamedRow(form, "P&ython", m_python);
        return form;
    }

    void addTarget(const QString& name, const Target& target) {
        m_target->addItem(name);
        m_targets << target;
    }

    void chooseNewTarget(const QString& name, const Target& target) {
        addTarget(name, target);
        m_target->setCurrentIndex(m_target->count() - 1);
        audit(false);
    }

    void pasteTarget() {
        const QString text = QInputDialog::getMultiLineText(
            this, windowTitle(), "/proc/cpuinfo, lscpu, tf-wheelwright detect --json");
        if (!text.trimmed().isEmpty())
            chooseNewTarget(Tr::tr("The pasted machine"), [text] { return readCpuDescription(text); });
    }

    void openTargets() {
        const QStringList files = QFileDialog::getOpenFileNames(this);
        QStringList names;
        for (const QString& file : files)
            names << QFileInfo(file).fileName();
        if (!files.isEmpty())
            chooseNewTarget(names.join(", "), [files] { return loadCpuDescriptions(files); });
    }

    void showAudit(const QJsonObject& found) {
        clearLayout(m_findings);
        m_findings->addWidget(makeVerdictView(found));
        QTreeWidget* uses = makeUsesTree(found);
        m_findings->addWidget(uses, 1);
        uses->setVisible(uses->topLevelItemCount() > 0);
        if (uses->isHidden())
            m_findings->addWidget(new QWidget, 1);
    }

    QString m_wheel;
    QList<Target> m_targets; // of each entry of m_target
    QComboBox* m_target = new QComboBox;
    PathEdit* m_python = new PathEdit(PathEdit::Kind::File, "audit-python");
    WorkRow* m_work = new WorkRow("audit");
    QVBoxLayout* m_findings = new QVBoxLayout;
    QPushButton* m_run = makeButton(Tr::tr("&Run it as the target"), "audit-run");
};

} // namespace

void openAuditWindow(QWidget* parent, const QString& wheel) {
    (new AuditWindow(parent, wheel))->audit(false);
}

void openAuditWindow(QWidget* parent, const QString& wheel, const QJsonObject& audit, const QString& python) {
    (new AuditWindow(parent, wheel))->takeBuild(audit, python);
}

} // namespace wheelwright
