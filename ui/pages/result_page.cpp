#include "ui/pages/result_page.h"

#include "base/background.h"
#include "base/error.h"
#include "base/shell.h"
#include "base/units.h"
#include "diagnosis/diagnosis.h"
#include "plan/plan_file.h"
#include "plan/steps.h"
#include "ui/log/log_window.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QFormLayout>

namespace wheelwright {
namespace {

QHBoxLayout* withIcon(const QIcon& icon, QLabel* text) {
    auto* picture = new QLabel;
    picture->setPixmap(icon.pixmap(18));
    QHBoxLayout* row = makeRow({});
    row->addWidget(picture, 0, Qt::AlignTop);
    row->addWidget(text, 1);
    return row;
}

} // namespace

ResultPage::ResultPage(Session& session) : m_session(session) {
    QPushButton* exportButton = makeButton(tr("&Export the log…"), "export-log");
    QPushButton* folder = makeButton(tr("Open the build &folder"), "open-folder");
    connect(exportButton, &QPushButton::clicked, this,
            [this] { exportLog(this, m_session.build()->folders().log()); });
    connect(folder, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_session.build()->folders().build)); });
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_content, 1);
    layout->addLayout(makeRow({exportButton, folder, nullptr}));
}

void ResultPage::initializePage() {
    const BuildState& state = m_session.build()->state();
    clearLayout(m_content);
    m_content->addWidget(state.status == Status::Succeeded && state.wheel ? successView(state)
                                                                          : failureView(state));
}

QWidget* ResultPage::successView(const BuildState& state) {
    setTitle(tr("The wheel is built, and it runs"));
    const Wheel& wheel = *state.wheel;
    auto* facts = new QFormLayout;
    facts->setHorizontalSpacing(18);
    facts->addRow(tr("Wheel"), makeLabel(QFileInfo(wheel.path).fileName(), Tone::Plain, "wheel-name"));
    facts->addRow(tr("Folder"), makeLabel(QFileInfo(wheel.path).path()));
    facts->addRow(tr("Size"), makeLabel(sizeText(wheel.size)));
    facts->addRow("SHA-256", makeLabel(wheel.sha256, Tone::Plain, "checksum"));
    facts->addRow(tr("Built in"), makeLabel(durationText(state.elapsed())));

    auto* layout = new QVBoxLayout;
    layout->setContentsMargins({});
    layout->addLayout(facts);
    layout->addSpacing(14);
    layout->addWidget(makeHeading(tr("What was verified")));
    for (const Verification& verification : state.verifications) {
        layout->addLayout(
            withIcon(namedIcon(verification.passed ? "done" : "warning"),
                     makeLabel(describe(verification), Tone::Plain, "verified-" + verification.check)));
    }
    layout->addSpacing(14);
    layout->addWidget(makeHeading(tr("How to use it")));
    auto* commands = new CodeView("Bash", "install-commands");
    commands->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    commands->setCode("# " + tr("It is installed for this Python already:") + '\n' +
                      shellWord(state.environment + "/bin/python") + "\n\n# " +
                      tr("To install it in another environment with the same version of Python:") + '\n' +
                      shellWords({"python", "-m", "pip", "install", wheel.path}));
    commands->setFixedHeight(commands->fontMetrics().lineSpacing() * 9);
    layout->addWidget(commands);
    layout->addStretch();
    return makeScrollArea(layout);
}

QWidget* ResultPage::diagnosisView(qint64 logOffset) {
    auto* view = new QWidget;
    auto* layout = new QVBoxLayout(view);
    layout->setContentsMargins(0, 6, 0, 0);
    const auto diagnose = [folders = m_session.build()->folders(), catalog = m_session.catalog(),
                           logOffset]() -> Diagnosis {
        try {
            Diagnosis diagnosis =
                diagnoseLog(folders.log(), logOffset)
                    .diagnoses.value(0, {.cause = tr("The wizard does not recognise this failure.")});
            const Plan built = loadPlan(folders.plan(), *catalog);
            Plan mended = built;
            applyFix(mended, diagnosis.fix.value_or(Fix()));
            if (mended == built) // it has been tried already
                diagnosis.fix.reset();
            return diagnosis;
        } catch (const Error& error) {
            return {.cause = error.message()};
        }
    };
    inBackground(view, diagnose, [this, layout](const Diagnosis& diagnosis) {
        const bool known = !diagnosis.id.isEmpty();
        layout->addWidget(makeLabel(known ? tr("Cause: %1").arg(diagnosis.cause) : diagnosis.cause,
                                    known ? Tone::Plain : Tone::Quiet, "cause"));
        if (!known)
            return;
        layout->addWidget(makeLabel(tr("Remedy: %1").arg(diagnosis.remedy), Tone::Plain, "remedy"));
        m_log->reveal(diagnosis.offset);
        if (!diagnosis.fix)
            return;
        QPushButton* button = makeButton(tr("%1, and resume").arg(diagnosis.fix->label), "fix-and-resume");
        connect(button, &QPushButton::clicked, this, [this, fix = *diagnosis.fix] {
            if (attempt(this, [&] { m_session.resumeBuildWith(fix); }))
                emit resumed();
        });
        layout->addLayout(makeRow({button, nullptr}));
    });
    return view;
}

QWidget* ResultPage::failureView(const BuildState& state) {
    const Failure& failure = state.failure;
    const QString step = stepTitle(failure.step.isEmpty() ? "preflight" : failure.step);
    const bool failed = state.status == Status::Failed;
    if (failed)
        setTitle(tr("“%1” failed").arg(step));
    else
        setTitle(state.status == Status::Stopped ? tr("Stopped during “%1”").arg(step)
                                                 : tr("Interrupted during “%1”").arg(step));

    auto* view = new QWidget;
    auto* layout = new QVBoxLayout(view);
    layout->setContentsMargins({});
    if (failed)
        layout->addLayout(
            withIcon(iconFor(state.status), makeLabel(failure.reason.text(), Tone::Plain, "failure")));
    if (failure.line) {
        QLabel* line = makeLabel(failure.line->text.left(600), Tone::Bad, "first-error");
        line->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        line->setIndent(24);
        layout->addWidget(line);
    }
    if (const StepState* failedStep = state.step(failure.step); failed && failedStep)
        layout->addWidget(diagnosisView(failedStep->logOffset));
    layout->addSpacing(6);
    layout->addWidget(
        makeLabel(tr("Nothing is lost: the steps and files that are finished are kept."), Tone::Quiet));

    QPushButton* resume = makeButton(failed ? tr("&Try again") : tr("&Resume"), "resume");
    QPushButton* revise = makeButton(tr("Change the &plan"), "change-plan");
    connect(resume, &QPushButton::clicked, this, [this] {
        if (attempt(this, [this] { m_session.resumeBuild(); }))
            emit resumed();
    });
    connect(revise, &QPushButton::clicked, this, [this] {
        if (attempt(this, [this] { m_session.reviseBuild(); }))
            emit planReopened();
    });
    layout->addLayout(makeRow({resume, revise, nullptr}));

    m_log = new LogView("failure-log");
    layout->addWidget(m_log, 1);
    if (attempt(this, [&] { m_log->open(m_session.build()->folders().log()); }) && failure.line)
        m_log->reveal(failure.line->offset);
    return view;
}

} // namespace wheelwright
