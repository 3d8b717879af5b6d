#include "ui/machine/target_panel.h"

#include "base/files.h"
#include "resolve/target_edits.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/cpu_dialog.h"
#include "ui/widgets/messages.h"

#include <QFileDialog>

namespace wheelwright {

TargetPanel::TargetPanel(Session& session)
    : m_session(session), m_hereNote(makeLabel(tr("The result will use every instruction set of this "
                                                  "processor, so it may not run on an older one."),
                                               Tone::Quiet)),
      m_problem(makeLabel({}, Tone::Bad, "target-problem")),
      m_verdict(makeLabel({}, Tone::Caution, "target-verdict")) {
    m_here->setObjectName("target-here");
    m_another->setObjectName("target-another");
    for (QRadioButton* button : {m_here, m_another}) {
        button->setAutoExclusive(false); // or Tab would pass over one of them
        connect(button, &QRadioButton::clicked, this, [this, button] { choose(button == m_another); });
    }
    m_question = makeQuestion();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addLayout(makeRow({m_here, m_another, nullptr}));
    for (QWidget* part : QWidgetList{m_hereNote, m_question, m_problem, m_summary, m_verdict})
        layout->addWidget(part);
    layout->addStretch();
    m_problem->hide();

    m_typing.setSingleShot(true);
    m_typing.setInterval(200);
    connect(&m_typing, &QTimer::timeout, this, &TargetPanel::read);
    connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
        m_session.choices().description = m_text->toPlainText();
        m_typing.start();
        emit changed();
    });
    m_reading.onResult = [this](const CpuDescription& described) { take(described); };
    m_reading.onProblem = [this](const QString& problem) {
        setTextOrHide(m_problem, problem);
        refresh();
    };
}

QWidget* TargetPanel::makeQuestion() {
    const QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    // Qt would wrap an option at one of its hyphens, and someone who retypes it would add a space.
    const QString lines =
        machineDescriptionCommand().replace(QRegularExpression(" (--query|--format)"), " \\\n\\1");
    QLabel* command = makeLabel(lines, Tone::Quiet, "target-command");
    command->setFont(fixed);
    QLabel* request = makeLabel(tr("2. Paste what it prints:"));
    m_text->setObjectName("target-answer");
    m_text->setAccessibleName(request->text());
    m_text->setPlaceholderText(tr("For several machines, paste one after another."));
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight(7 * fontMetrics().lineSpacing());
    QPushButton* open = makeButton(tr("Open…"), "target-answer-open");
    connect(open, &QPushButton::clicked, this, &TargetPanel::openFiles);
    const auto step = [](QLabel* label, QPushButton* button) {
        QHBoxLayout* row = makeRow({label, button});
        row->setStretch(0, 1);
        return row;
    };

    auto* rows = new QVBoxLayout(new QWidget);
    rows->setContentsMargins({});
    rows->addLayout(
        step(makeLabel(tr("1. Run this command on that machine:")),
             makeCopyButton(tr("Copy the command"), "copy-target-command", machineDescriptionCommand)));
    rows->addWidget(command);
    rows->addSpacing(4);
    rows->addLayout(step(request, open));
    rows->addWidget(m_text);
    return rows->parentWidget();
}

bool TargetPanel::isDescribed() const {
    return m_session.plan().target != Plan::Target();
}

bool TargetPanel::isSettled() const {
    return !m_another->isChecked() ||
           (isDescribed() && m_problem->isHidden() && !m_typing.isActive() && !m_reading.isRunning());
}

void TargetPanel::refresh() {
    const WizardChoices& choices = m_session.choices();
    const Plan::Target& target = m_session.plan().target;
    const bool isAnother = choices.isForAnother || isDescribed();
    m_here->setChecked(!isAnother);
    m_another->setChecked(isAnother);
    m_hereNote->setVisible(!isAnother);
    m_question->setVisible(isAnother);
    if (m_text->toPlainText() != choices.description) {
        const QSignalBlocker blocker(m_text);
        m_text->setPlainText(choices.description);
        m_problem->hide();
    }
    const bool isShown =
        isDescribed() && m_problem->isHidden() && problemWithTarget(target, m_session.detected()).isEmpty();
    m_summary->present(isShown ? targetRows(target, m_session.detected()) : QList<SummaryRow>());
    const CpuDescription cpu = isShown ? describeTarget(target, m_session.detected()) : CpuDescription();
    setTextOrHide(m_verdict,
                  cpu.arch == "x86_64" && !cpu.flags.contains("avx")
                      ? tr("It has no AVX, so official wheels since TensorFlow 1.6 crash there with "
                           "“Illegal instruction”. Yours will be built without AVX.")
                      : QString());
    emit changed();
}

// The pasted text is kept, so a slip of the mouse loses nothing.
void TargetPanel::choose(bool isAnother) {
    m_session.choices().isForAnother = isAnother;
    if (!isAnother) {
        m_typing.stop();
        m_reading.cancel();
        m_problem->hide();
        m_session.edit(m_session.retargeting([](Plan::Target& target) { target = {}; }));
    } else if (!isDescribed()) {
        read();
    }
    refresh();
    if (isAnother)
        m_text->setFocus();
}

void TargetPanel::read() {
    // Waits for the CPU probe, because a machine with another architecture than this computer's is refused.
    if (!m_session.hasAnswered("cpu"))
        return m_typing.start();
    m_problem->hide();
    m_reading.cancel();
    if (const QString text = m_session.choices().description; !text.trimmed().isEmpty())
        m_reading.start([text](const auto& /*progress*/) { return readTargetDescription(text); });
    else
        m_session.edit(m_session.retargeting([](Plan::Target& target) { target = {}; }));
    refresh();
}

void TargetPanel::take(const CpuDescription& described) {
    try {
        const Plan::Target target = withMachine({}, described, m_session.detected());
        m_session.choices().isForAnother = true;
        m_session.edit(m_session.retargeting([&](Plan::Target& old) { old = target; }));
    } catch (const Error& error) {
        setTextOrHide(m_problem, error.message());
    }
    refresh();
}

void TargetPanel::openFiles() {
    const QStringList paths = QFileDialog::getOpenFileNames(this, tr("Add a machine"));
    if (paths.isEmpty())
        return;
    runInBackgroundOrShowError(
        this,
        [paths] {
            QStringList texts;
            for (const QString& path : paths)
                texts << QTextStream(readFile(path, 8 * mebibyte)).readAll();
            return texts.join('\n');
        },
        [this](const QString& text) { m_text->setPlainText(text); });
}

} // namespace wheelwright
