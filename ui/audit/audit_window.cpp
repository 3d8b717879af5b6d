#include "ui/audit/audit_window.h"

#include "audit/verdict.h"
#include "base/error.h"
#include "cpu/architecture.h"
#include "ui/audit/audit_views.h"
#include "ui/audit/work_row.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/cpu_dialog.h"
#include "ui/widgets/path_edit.h"
#include "ui/widgets/relabelling.h"
#include "ui/widgets/tab_order.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QShortcut>

namespace wheelwright {
namespace {

class AuditWindow : public QWidget {
public:
    AuditWindow(QWidget* parent, QString wheel) : QWidget(parent, Qt::Window), m_wheel(std::move(wheel)) {
        setObjectName("audit-window");
        setAttribute(Qt::WA_DeleteOnClose);
        m_target->setObjectName("audit-target");
        addTarget([] { return Tr::tr("This computer"); }, thisCpu);
        const Architecture* x86 = architecture("x86_64");
        for (const NamedCpu& cpu : x86->levels + x86->cpus)
            addTarget([name = cpu.name.isEmpty() ? cpu.id : cpu.name] { return name; },
                      [described = CpuDescription{x86->id, cpu.flags}] { return described; });
        layOut();
        retranslateWith(this, [this] { label(); });

        connect(m_paste, &QPushButton::clicked, this, [this] { pasteTarget(); });
        connect(m_open, &QPushButton::clicked, this, [this] { openTargets(); });
        connect(m_close, &QPushButton::clicked, this, &QWidget::close);
        connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this, &QWidget::close);
        connect(m_run, &QPushButton::clicked, this, [this] { audit(true); });
        connect(m_work, &WorkRow::busyChanged, m_run, &QWidget::setDisabled);
        connect(m_target, &QComboBox::activated, this, [this] { audit(false); });
        resize(940, 600);
        show();
    }

    void audit(bool run) {
        if (!run)
            showAudit(std::nullopt); // it was for another target
        const auto work = [this, run, wheel = m_wheel, python = m_python->path(),
                           target = m_targets[m_target->currentIndex()].read](WorkProgress& progress) {
            const WheelScan scan = scanWheel(wheel, target(), progress);
            progress.total = 0;
            const AuditReport found = reportOf(judge(scan, run ? tryWheel(scan, python, progress) : Trial()));
            return [this, found] { showAudit(found); };
        };
        m_work->start(run ? Tr::tr("Running the package…") : Tr::tr("Reading the package…"), work);
    }

    void takeBuild(const AuditReport& found, const QString& python) {
        addTarget([] { return Tr::tr("The build's target"); }, [cpu = found.target] { return cpu; });
        m_target->setCurrentIndex(m_target->count() - 1);
        m_python->setPath(python);
        showAudit(found);
    }

protected:
    bool focusNextPrevChild(bool next) override {
        return moveFocusAsLaidOut({this}, next) || QWidget::focusNextPrevChild(next);
    }

private:
    using Name = std::function<QString()>;          // in the language of the moment
    using Reader = std::function<CpuDescription()>; // may read files, so it is called in the background

    struct Target {
        Name name;
        Reader read;
    };

    void layOut() {
        QHBoxLayout* choice = makeRow({m_target, m_paste, m_open});
        choice->setStretch(0, 1);
        m_targetLabel->setBuddy(m_target);
        auto* form = new QFormLayout;
        form->addRow(m_targetLabel, choice);
        addNamedRow(form, "P&ython", m_python);
        form->setRowVisible(m_python, kindOfFile(m_wheel) == ArtifactKind::Wheel);
        QHBoxLayout* bottom = makeRow({m_run, m_warning, m_close});
        bottom->setStretch(1, 1);

        auto* layout = new QVBoxLayout(this);
        layout->addLayout(form);
        layout->addSpacing(8);
        layout->addWidget(m_work);
        layout->addLayout(m_findings, 1);
        layout->addStretch();
        layout->addLayout(bottom);
    }

    void label() {
        setWindowTitle(Tr::tr("Audit of %1").arg(QFileInfo(m_wheel).fileName()));
        m_targetLabel->setText(Tr::tr("&Target"));
        m_target->setAccessibleName(withoutMnemonic(m_targetLabel->text()));
        for (int index = 0; index < m_target->count(); ++index)
            m_target->setItemText(index, m_targets[index].name());
        m_paste->setText(Tr::tr("&Paste cpuinfo…"));
        m_open->setText(Tr::tr("&Open cpuinfo…"));
        m_python->setPlaceholder(Tr::tr("Leave empty to find a Python that suits the wheel"));
        m_run->setText(Tr::tr("&Run it as the target"));
        m_warning->setText(
            Tr::tr("This runs the package's code on this machine, with your rights. Run only a "
                   "package that you trust."));
        m_close->setText(Tr::tr("&Close"));
        showAudit(m_audit);
    }

    void addTarget(const Name& name, const Reader& read) {
        m_target->addItem(name());
        m_targets << Target{name, read};
    }

    void chooseNewTarget(const Name& name, const Reader& read) {
        addTarget(name, read);
        m_target->setCurrentIndex(m_target->count() - 1);
        audit(false);
    }

    void pasteTarget() {
        askForPastedCpu(this, [this](const CpuDescription& cpu) {
            chooseNewTarget([] { return Tr::tr("The pasted machine"); }, [cpu] { return cpu; });
        });
    }

    void openTargets() {
        const QStringList files = QFileDialog::getOpenFileNames(this, Tr::tr("Add a machine"));
        QStringList names;
        for (const QString& file : files)
            names << QFileInfo(file).fileName();
        if (!files.isEmpty())
            chooseNewTarget([names] { return names.join(", "); },
                            [files] { return loadCpuDescriptions(files); });
    }

    void showAudit(const std::optional<AuditReport>& found) {
        m_audit = found;
        clearLayout(m_findings);
        if (!found)
            return;
        m_findings->addWidget(makeVerdictView(*found));
        QTreeWidget* uses = makeUsesTree(*found);
        m_findings->addWidget(uses, 1);
        uses->setVisible(uses->topLevelItemCount() > 0);
        if (uses->isHidden())
            m_findings->addWidget(new QWidget, 1);
    }

    QString m_wheel;
    QList<Target> m_targets; // of each entry of m_target
    std::optional<AuditReport> m_audit;
    QLabel* m_targetLabel = new QLabel;
    QComboBox* m_target = new QComboBox;
    QPushButton* m_paste = makeButton({}, "audit-paste");
    QPushButton* m_open = makeButton({}, "audit-open");
    PathEdit* m_python = new PathEdit(PathEdit::Kind::File, "audit-python");
    WorkRow* m_work = new WorkRow("audit");
    QVBoxLayout* m_findings = new QVBoxLayout;
    QPushButton* m_run = makeButton({}, "audit-run");
    QLabel* m_warning = makeLabel({}, Tone::Quiet, "run-warning");
    QPushButton* m_close = makeButton({}, "close");
};

} // namespace

void openAuditWindow(QWidget* parent, const QString& wheel) {
    (new AuditWindow(parent, wheel))->audit(false);
}

void openAuditWindow(QWidget* parent, const QString& wheel, const AuditReport& audit, const QString& python) {
    (new AuditWindow(parent, wheel))->takeBuild(audit, python);
}

} // namespace wheelwright
