#include "ui/result/failure_view.h"

#include "base/background.h"
#include "base/error.h"
#include "diagnosis/diagnosis.h"
#include "plan/plan_file.h"
#include "ui/audit/audit_views.h"
#include "ui/result/build_report.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/messages.h"

namespace wheelwright {

FailureView::FailureView(Session& session) : m_session(session) {
    const BuildState& state = session.build()->state();
    const Failure& failure = state.failure;
    const bool failed = state.status == Status::Failed;
    const bool crashes = failed && failure.step == "audit" && state.audit["verdict"] == "crashes";
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    if (crashes)
        layout->addWidget(makeVerdictView(state.audit));
    else if (failed)
        layout->addWidget(makeIconLine("failed", makeLabel(failure.reason.text(), Tone::Plain, "failure")));
    if (failure.line && !crashes) {
        QLabel* line = makeLabel(failure.line->text.left(600), Tone::Bad, "first-error");
        line->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        line->setIndent(24);
        layout->addWidget(line);
    }
    if (const StepState* failedStep = state.step(failure.step); failed && failedStep && !crashes)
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
    QHBoxLayout* ways = makeRow({resume, revise});
    if (crashes && state.wheel)
        ways->addWidget(makeAuditButton(state, session.build()->folders()));
    ways->addStretch();
    layout->addLayout(ways);

    layout->addWidget(m_log, 1);
    if (attempt(this, [&] { m_log->open(m_session.build()->folders().log()); }) && failure.line)
        m_log->reveal(failure.line->offset);
}

QWidget* FailureView::diagnosisView(qint64 logOffset) {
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

} // namespace wheelwright
