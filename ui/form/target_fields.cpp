#include "base/error.h"
#include "resolve/target_edits.h"
#include "ui/form/field.h"
#include "ui/form/target_sets.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/cpu_dialog.h"
#include "ui/widgets/messages.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>

namespace wheelwright {
namespace {

void listCpus(QComboBox* combo, const Architecture& arch) {
    combo->insertSeparator(combo->count());
    for (const NamedCpu& level : arch.levels)
        combo->addItem(level.id, level.id);
    for (const NamedCpu& cpu : arch.cpus) {
        if (!cpu.name.isEmpty())
            combo->addItem(cpu.name + " (" + cpu.id + ')', cpu.id);
    }
}

Field::Description targetCpuField(Session& session) {
    auto* combo = new QComboBox;
    combo->setObjectName("target.cpu");
    combo->addItem({}, QString(""));
    QObject::connect(combo, &QComboBox::currentIndexChanged, combo, [&session, combo] {
        session.edit(
            session.retargeting([&](auto& target) { target.cpu = combo->currentData().toString(); }));
    });
    const auto present = [combo](const Preflight& preflight) -> Field::State {
        const Plan::Target& target = preflight.setup.plan.target;
        const Architecture* arch = architecture(preflight.machine.cpu.arch);
        if (arch && combo->findData(arch->levels.first().id) < 0)
            listCpus(combo, *arch);
        combo->setItemText(0, target.flags.isEmpty() ? Tr::tr("This computer")
                                                     : Tr::tr("The machine that you described"));
        if (!target.cpu.isEmpty() && combo->findData(target.cpu) < 0)
            combo->addItem(target.cpu, target.cpu);
        combo->setCurrentIndex(target.cpu.isEmpty() ? 0 : combo->findData(target.cpu));
        return {true,
                !target.cpu.isEmpty(),
                {},
                problemWithTarget({.cpu = target.cpu}, preflight.machine).text()};
    };
    return {
        "target.cpu",
        "cpu",
        Tr::tr("Target CPU"),
        Tr::tr("The processor that the package must run on. A virtual machine often lacks some instruction "
               "sets of its CPU model."),
        false,
        combo,
        present,
        session.retargeting([](auto& target) { target.cpu.clear(); })};
}

// `add` throws an Error if the machine cannot be added.
QWidget* makeMachineButtons(const std::function<void(const CpuDescription&)>& add) {
    QPushButton* paste = makeButton(Tr::tr("Paste…"), "target-paste");
    QPushButton* open = makeButton(Tr::tr("Open…"), "target-open");
    QObject::connect(paste, &QPushButton::clicked, paste, [paste, add] { askForPastedCpu(paste, add); });
    QObject::connect(open, &QPushButton::clicked, open, [open, add] {
        const QStringList paths = QFileDialog::getOpenFileNames(open, Tr::tr("Add a machine"));
        if (!paths.isEmpty())
            runInBackgroundOrShowError(
                open, [paths] { return loadTargetDescriptions(paths); }, add);
    });
    auto* buttons = new QWidget;
    buttons->setLayout(makeRow({paste, open, nullptr}));
    buttons->setFocusProxy(paste);
    return buttons;
}

Field::Description targetMachinesField(Session& session) {
    QWidget* machines = makeMachineButtons([&session](const CpuDescription& cpu) {
        const Plan::Target target = withMachine(session.plan().target, cpu, session.preflight().machine);
        session.edit(session.retargeting([&](auto& old) { old = target; }));
    });
    const auto present = [](const Preflight& preflight) -> Field::State {
        const QStringList& flags = preflight.setup.plan.target.flags;
        return {true, !flags.isEmpty(), {}, problemWithTarget({.flags = flags}, preflight.machine).text()};
    };
    return {"target.flags",
            "cpu",
            Tr::tr("Other machines"),
            Tr::tr("Add the /proc/cpuinfo or lscpu output of each machine. The package uses only the "
                   "instruction sets that they all have."),
            false,
            machines,
            present,
            session.retargeting([](auto& target) {
                target = {.cpu = target.cpu, .enable = target.enable, .disable = target.disable};
            })};
}

Field::Description targetSetsField(Session& session) {
    auto* sets = new TargetSets;
    QObject::connect(sets, &TargetSets::switched, sets, [&session](const QString& flag, bool on) {
        session.edit(session.retargeting(
            [&](auto& target) { target = withSet(target, flag, on, session.preflight().machine); }));
    });
    const auto present = [sets](const Preflight& preflight) -> Field::State {
        const Plan::Target& target = preflight.setup.plan.target;
        const Architecture* arch = architecture(preflight.machine.cpu.arch);
        if (arch)
            sets->present(*arch, targetCpu(preflight.setup, preflight.machine).flags);
        const Plan::Target switches{.enable = target.enable, .disable = target.disable};
        const bool isChanged = switches != Plan::Target();
        return {arch || isChanged, isChanged, {}, problemWithTarget(switches, preflight.machine).text()};
    };
    return {"target.disable",
            "cpu",
            Tr::tr("Instruction sets"),
            Tr::tr("Switching off an instruction set also switches off those that depend on it."),
            false,
            sets,
            present,
            session.retargeting([](auto& target) { target.enable = target.disable = {}; })};
}

Field::Description targetVersionField(Session& session, const QString& name, const QString& label,
                                      const QString& help, QString Plan::Target::*version) {
    auto* line = new QLineEdit;
    line->setObjectName(name);
    QObject::connect(line, &QLineEdit::textEdited, line, [&session, version](const QString& text) {
        session.edit([&](Plan& plan) { plan.target.*version = text.trimmed(); });
    });
    const auto present = [line, version](const Preflight& preflight) -> Field::State {
        Plan::Target alone;
        alone.*version = preflight.setup.plan.target.*version;
        if (line->text().trimmed() != alone.*version)
            line->setText(alone.*version);
        return {true, !(alone.*version).isEmpty(), {}, problemWithTarget(alone, preflight.machine).text()};
    };
    return {name, "cpu", label,   help,
            true, line,  present, [version](Plan& plan) { (plan.target.*version).clear(); }};
}

// Accepts "8.6 7.5" or "GeForce RTX 3090, 7.5". Invalid entries stay in the plan, so the field can report
// them.
Field::Description targetGpusField(Session& session) {
    static const QRegularExpression separator(R"(\s*[,;]\s*|(?<=\.\d)\s+)");
    auto* line = new QLineEdit;
    line->setObjectName("target.gpus");
    const auto typed = [line] { return line->text().trimmed().split(separator, Qt::SkipEmptyParts); };
    QObject::connect(line, &QLineEdit::textEdited, line,
                     [&session, typed] { session.edit([&](Plan& plan) { plan.target.gpus = typed(); }); });
    const auto present = [line, typed](const Preflight& preflight) -> Field::State {
        const QStringList& gpus = preflight.setup.plan.target.gpus;
        if (typed() != gpus)
            line->setText(gpus.join(", "));
        return {true, !gpus.isEmpty(), {}, problemWithTarget({.gpus = gpus}, preflight.machine).text()};
    };
    return {"target.gpus",
            "gpu",
            Tr::tr("The target's GPUs"),
            Tr::tr("Give the name or the compute capability of each card in the other machine, with commas "
                   "between them."),
            true,
            line,
            present,
            [](Plan& plan) { plan.target.gpus.clear(); }};
}

Field::Description targetDriverField(Session& session) {
    Field::Description field =
        targetVersionField(session, "target.driver", Tr::tr("The target's NVIDIA driver"),
                           Tr::tr("Run “nvidia-smi” on the target to see the driver's version. It limits "
                                  "which CUDA versions can be used."),
                           &Plan::Target::driver);
    field.group = "gpu";
    return field;
}

} // namespace

QList<Field::Description> targetFields(Session& session) {
    return {
        targetCpuField(session),
        targetMachinesField(session),
        targetSetsField(session),
        targetVersionField(session, "target.glibc", Tr::tr("The target's glibc"),
                           Tr::tr("Run “ldd --version” on the target to see its glibc version. The wizard "
                                  "recommends a compiler that suits it."),
                           &Plan::Target::glibc),
        targetVersionField(session, "target.libstdcxx", Tr::tr("The target's libstdc++"),
                           Tr::tr("The newest GLIBCXX version on the target, such as 3.4.19. If you leave it "
                                  "empty, it is estimated from the glibc version."),
                           &Plan::Target::libstdcxx),
        onlyFor(
            ArtifactKind::Wheel,
            targetVersionField(
                session, "target.python", Tr::tr("The target's Python"),
                Tr::tr(
                    "Enter the target's Python version to be warned if the wheel cannot be installed there."),
                &Plan::Target::python)),
        targetGpusField(session),
        targetDriverField(session)};
}

} // namespace wheelwright
