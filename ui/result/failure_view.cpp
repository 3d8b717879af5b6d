#include "ui/result/failure_view.h"

#include "diagnosis/build_diagnosis.h"
#include "ui/audit/audit_views.h"
#include "ui/log/other_causes.h"
#include "ui/result/build_report.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"

namespace wheelwright {
namespace {

constexpr int besideIcon = 24;

} // namespace

FailureView::FailureView(Session& session) : m_session(session) {
    const BuildState& state = session.build()->state();
    const Failure& failure = state.failure;
    const bool failed = state.status == Status::Failed;
    const bool crashes = failed && failure.step == StepKind::Audit && state.hasVerdict(Verdict::Crashes);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    if (crashes)
        layout->addWidget(makeVerdictView(*state.audit));
    else if (const QString reason = failure.reason.text();
             failed && reason.count('\n') > 5) { // a list of downloads
        auto* list = new QVBoxLayout;
        list->addWidget(makeIconLine(namedIcon("failed"), makeLabel(reason, Tone::Plain, "failure")));
        QWidget* area = makeScrollArea(list);
        area->setFixedHeight(fontMetrics().lineSpacing() * 9);
        layout->addWidget(area);
    } else if (failed)
        layout->addWidget(
            makeIconLine(namedIcon("failed"), makeLabel(failure.reason.text(), Tone::Plain, "failure")));
    if (failure.line && !crashes) {
        QLabel* line = makeLabel(failure.line->text.left(600), Tone::Bad, "first-error");
        line->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        line->setIndent(besideIcon);
        layout->addWidget(line);
    }
    layout->addLayout(m_diagnosis);
    if (failed && state.step(failure.step) && !crashes)
        diagnose();
    layout->addSpacing(6);
    layout->addWidget(
        makeLabel(tr("Nothing is lost: the steps and files that are finished are kept."), Tone::Quiet));

    QPushButton* resume =
        failed ? makeButton(tr("&Try again"), "resume") : makeMainButton(tr("&Resume"), "resume");
    QPushButton* revise = makeButton(tr("Change the &plan"), "change-plan");
    connect(resume, &QPushButton::clicked, this, [this] {
        if (runOrShowError(this, [this] { m_session.resumeBuild(); }))
            emit resumed();
    });
    connect(revise, &QPushButton::clicked, this, [this] {
        if (runOrShowError(this, [this] { m_session.reviseBuild(); }))
            emit planReopened();
    });
    QHBoxLayout* ways = makeRow({resume, revise});
    if (crashes && state.wheel)
        ways->addWidget(makeAuditButton(state, session.build()->folders()));
    ways->addStretch();
    layout->addLayout(ways);

    layout->addWidget(m_log, 1);
    if (runOrShowError(this, [&] { m_log->open(m_session.build()->folders().log()); }) && failure.line)
        m_log->reveal(failure.line->offset);
}

void FailureView::diagnose() {
    m_diagnosis->setContentsMargins(0, 6, 0, 0);
    m_diagnosing.onResult = [this](const LogDiagnosis& log) { showDiagnoses(log); };
    m_diagnosing.onProblem = [this](const QString& problem) { showCause(problem, Tone::Quiet); };
    m_diagnosing.start([folders = m_session.build()->folders(),
                        state = m_session.build()->state()](const DiagnosisProgress& progress) {
        return diagnoseBuild(folders, state, Interface::Window, progress);
    });
}

void FailureView::showCause(const QString& text, Tone tone) {
    m_diagnosis->addWidget(makeIconLine(namedIcon("note"), makeLabel(text, tone, "cause")));
}

void FailureView::showDiagnoses(const LogDiagnosis& log) {
    if (log.diagnoses.isEmpty()) {
        if (log.firstError) // otherwise the runner's own message, above, is the explanation
            showCause(tr("The wizard does not recognise this failure."), Tone::Quiet);
        return;
    }
    const Diagnosis& likeliest = log.diagnoses.first();
    showCause(tr("Cause: %1").arg(likeliest.cause), Tone::Plain);
    QLabel* remedy = makeLabel(tr("Remedy: %1").arg(likeliest.remedy), Tone::Plain, "remedy");
    remedy->setIndent(besideIcon);
    m_diagnosis->addWidget(remedy);
    if (likeliest.line > 0)
        m_log->reveal(likeliest.offset);
    if (likeliest.fix)
        offerFix(*likeliest.fix);
    auto* others = new OtherCauses;
    others->setContentsMargins(besideIcon, 0, 0, 0);
    m_diagnosis->addWidget(others);
    others->setDiagnoses(log.diagnoses);
}

void FailureView::offerFix(const Fix& fix) {
    QPushButton* button = makeMainButton(fix.label.text(), "fix-and-resume");
    button->setAccessibleDescription(tr("This changes the plan and resumes the build."));
    connect(button, &QPushButton::clicked, this, [this, fix] {
        if (runOrShowError(this, [&] { m_session.resumeBuildWith(fix); }))
            emit resumed();
    });
    QHBoxLayout* row = makeRow({button, makeLabel(button->accessibleDescription(), Tone::Quiet)});
    row->setContentsMargins(besideIcon, 0, 0, 0);
    row->setStretch(1, 1);
    m_diagnosis->addLayout(row);
}

} // namespace wheelwright
