#include "ui/log/diagnosis_banner.h"

#include "diagnosis/build_diagnosis.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/relabelling.h"

namespace wheelwright {

DiagnosisBanner::DiagnosisBanner()
    : m_headline(makeHeading({})), m_cause(makeLabel({}, Tone::Plain, "log-cause")),
      m_remedy(makeLabel({}, Tone::Plain, "log-remedy")), m_reveal(makeButton({}, "show-cause")) {
    m_headline->setObjectName("log-outcome");
    m_icon->setFixedSize(20, 20);
    auto* texts = new QVBoxLayout;
    texts->setSpacing(2);
    for (QLabel* label : {m_headline, m_cause, m_remedy})
        texts->addWidget(label);
    texts->addWidget(m_others);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_icon, 0, Qt::AlignTop);
    layout->addLayout(texts, 1);
    layout->addWidget(m_reveal, 0, Qt::AlignTop);
    retranslateWith(this, [this] { m_reveal->setText(tr("&Show the line")); });
    showReading();
    connect(m_reveal, &QPushButton::clicked, this, [this] { emit asked(m_offset); });
    m_diagnosing.onResult = [this](const Verdict& verdict) { present(verdict); };
    m_diagnosing.onProblem = [this](const QString& problem) { setHeadline("warning", problem); };
}

void DiagnosisBanner::setHeadline(const QString& icon, const QString& text) {
    m_icon->setPixmap(namedIcon(icon).pixmap(m_icon->size()));
    m_headline->setText(text);
    for (QWidget* widget : QWidgetList{m_cause, m_remedy, m_others, m_reveal})
        widget->hide();
}

void DiagnosisBanner::showReading() {
    setHeadline("waiting", tr("Reading the log…"));
}

void DiagnosisBanner::showRunning() {
    m_diagnosing.cancel();
    setHeadline("running", tr("The build is running."));
}

void DiagnosisBanner::diagnose(const QString& logPath, const BuildState& build) {
    m_diagnosing.start(
        [logPath, build](const DiagnosisProgress& progress) { return verdictOn(logPath, build, progress); });
}

DiagnosisBanner::Verdict DiagnosisBanner::verdictOn(const QString& logPath, const BuildState& build,
                                                    const DiagnosisProgress& progress) {
    if (build.status == Status::Succeeded)
        return {{Outcome::Succeeded}};
    if (build.attempts > 0 && build.status != Status::Failed)
        return {{Outcome::Interrupted}};
    if (build.status != Status::Failed)
        return {diagnoseLog(logPath, 0, progress)};
    Verdict verdict{diagnoseBuild(Folders{QFileInfo(logPath).path()}, build, Interface::Window, progress),
                    build.failure.reason.text()};
    verdict.log.firstError = build.failure.line;
    return verdict;
}

void DiagnosisBanner::present(const Verdict& verdict) {
    const LogDiagnosis& log = verdict.log;
    if (log.outcome == Outcome::Succeeded)
        setHeadline("done", tr("The build succeeded."));
    else if (log.outcome == Outcome::Failed)
        setHeadline("failed", tr("The build failed."));
    else if (log.outcome == Outcome::Interrupted)
        setHeadline("stopped", tr("The build was interrupted."));
    else
        setHeadline("note", tr("The log does not say how the build ended."));

    if (!log.diagnoses.isEmpty()) {
        const Diagnosis& root = log.diagnoses.first();
        setTextOrHide(m_cause, tr("Cause: %1").arg(root.cause));
        setTextOrHide(m_remedy, tr("Remedy: %1").arg(root.remedy));
        m_others->setDiagnoses(log.diagnoses);
        if (root.line == 0 && root.offset == 0) // it comes from the journal
            return;
        m_offset = root.offset;
    } else if (log.firstError && log.outcome == Outcome::Failed) {
        setTextOrHide(m_cause, tr("First error: %1").arg(log.firstError->text.left(250)));
        m_offset = log.firstError->offset;
    } else {
        return setTextOrHide(m_cause, verdict.reason);
    }
    m_reveal->show();
    emit found(m_offset);
}

} // namespace wheelwright
