#include "ui/result/recheck_views.h"

#include "audit/recheck.h"
#include "base/error.h"
#include "record/proof.h"
#include "runner/wheel_report.h"
#include "ui/audit/work_row.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/path_edit.h"

#include <QDateTime>

namespace wheelwright {
namespace {

Installed installedBy(const BuildState& state, const Folders& folders) {
    return {installedPython(state),
            folders.scripts(),
            state.package,
            state.tensorflow,
            std::ranges::count(state.verifications, "gpus", &Verification::check) > 0,
            state.wheel && state.wheel->isLibrary() ? state.wheel->path : QString()};
}

// Returns the error, if any: the results are worth showing even if they cannot be saved.
QString keepInReport(const Folders& folders, const std::function<void(StoredReport&)>& change) {
    try {
        updateReport(folders, change);
        return {};
    } catch (const Error& error) {
        return error.message();
    }
}

QString timeText(const QDateTime& time) {
    return QLocale().toString(time.toLocalTime(), QLocale::ShortFormat);
}

void addFootnotes(QVBoxLayout* lines, const QString& saveError, const QString& text, const QString& name) {
    lines->addWidget(makeLabel(text, Tone::Quiet, name));
    if (!saveError.isEmpty())
        lines->addWidget(makeIconLine(namedIcon("warning"), makeLabel(saveError)));
}

// An environment's folder will do for its Python.
QString pythonAt(const QString& path) {
    return QFileInfo(path).isDir() ? path + "/bin/python" : path;
}

} // namespace

VerificationView::VerificationView(const BuildState& state, const Folders& folders, VerifiedAgain told)
    : m_told(std::move(told)) {
    QPushButton* again = makeButton(Tr::tr("&Verify again"), "verify-again");
    auto* work = new WorkRow("verify");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(m_lines);
    layout->addLayout(makeRow({again, nullptr}));
    layout->addWidget(work);
    showChecks(state.verifications);

    connect(work, &WorkRow::busyChanged, again, &QWidget::setDisabled);
    connect(
        again, &QPushButton::clicked, this, [this, work, folders, installed = installedBy(state, folders)] {
            work->start(Tr::tr("Running the package…"), [this, folders, installed](WorkProgress& progress) {
                const RepeatedVerification result{QDateTime::currentDateTimeUtc(),
                                                  verifyAgain(installed, progress)};
                const QString error =
                    keepInReport(folders, [&](StoredReport& report) { report.verifiedAgain = result; });
                return [this, result, error] { showResult(result, error); };
            });
        });
}

void VerificationView::showResult(const RepeatedVerification& again, const QString& saveError) {
    showChecks(again.results);
    addFootnotes(m_lines, saveError, Tr::tr("Verified again: %1").arg(timeText(again.time)),
                 "verified-again");
    m_told(again.results);
}

void VerificationView::showChecks(const QList<Verification>& checks) {
    clearLayout(m_lines);
    for (const Verification& check : checks) {
        const QIcon icon = namedIcon(isFault(check) ? "failed" : check.passed ? "done" : "warning");
        m_lines->addWidget(
            makeIconLine(icon, makeLabel(describe(check), Tone::Plain, "verified-" + check.check)));
    }
}

SpeedView::SpeedView(const BuildState& state, const Folders& folders) {
    auto* other = new PathEdit(PathEdit::Kind::File, "other-python");
    const QString hint = Tr::tr("The Python of an environment with another TensorFlow");
    other->setPlaceholder(hint);
    setAccessibleNames(other, hint);
    QPushButton* compare = makeButton(Tr::tr("Compare the &speed"), "compare");
    auto* work = new WorkRow("compare");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeRow({other, compare}));
    layout->addWidget(work);
    layout->addLayout(m_lines);

    compare->setEnabled(false);
    const auto offer = [other, compare] {
        compare->setEnabled(other->isEnabled() && !other->path().isEmpty());
    };
    connect(other, &PathEdit::edited, this, offer);
    connect(work, &WorkRow::busyChanged, other, &QWidget::setDisabled);
    connect(work, &WorkRow::busyChanged, this, offer);
    connect(compare, &QPushButton::clicked, this,
            [this, work, other, folders, installed = installedBy(state, folders)] {
                clearLayout(m_lines);
                work->start(Tr::tr("Both are being timed in turn…"),
                            [this, folders, installed, path = other->path()](WorkProgress& progress) {
                                const QString python = pythonAt(path);
                                const SpeedComparison result{QDateTime::currentDateTimeUtc(), python,
                                                             compareSpeed(installed, python, progress)};
                                const QString error = keepInReport(
                                    folders, [&](StoredReport& report) { report.speed = result; });
                                return [this, result, error] { showResult(result, error); };
                            });
            });
}

void SpeedView::showResult(const SpeedComparison& speed, const QString& saveError) {
    clearLayout(m_lines);
    for (const Speedup& speedup : speed.results)
        m_lines->addWidget(makeLabel(describe(speedup), Tone::Plain, "speed-" + speedup.workload));
    addFootnotes(m_lines, saveError, Tr::tr("Timed against %2: %1").arg(timeText(speed.time), speed.against),
                 "speed-against");
}

} // namespace wheelwright
