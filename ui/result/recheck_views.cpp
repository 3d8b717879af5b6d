#include "ui/result/recheck_views.h"

#include "audit/recheck.h"
#include "base/error.h"
#include "runner/wheel_report.h"
#include "ui/audit/work_row.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/path_edit.h"

#include <QDateTime>
#include <QJsonArray>

namespace wheelwright {
namespace {

const QString verifiedAgainKey = "verified_again";
const QString speedKey = "speed";

Installed installedBy(const BuildState& state, const Folders& folders) {
    return {installedPython(state), folders.scripts(), state.package, state.tensorflow,
            std::ranges::count(state.verifications, "gpus", &Verification::check) > 0};
}

// Returns the part of the report that it has added.
template <typename Result>
QJsonObject keepResults(const Folders& folders, const QString& key, const QList<Result>& results,
                        QJsonObject entry = {}) {
    QJsonArray array;
    for (const Result& result : results)
        array << toJson(result);
    entry["time"] = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    entry["results"] = array;
    try {
        addToReport(folders, key, entry);
    } catch (const Error& error) {
        entry["unkept"] = error.message(); // the results are worth showing all the same
    }
    return {{key, entry}};
}

QString timeOfEntry(const QJsonValue& entry) {
    const QDateTime time = QDateTime::fromString(entry["time"].toString(), Qt::ISODate).toLocalTime();
    return QLocale().toString(time, QLocale::ShortFormat);
}

void addFootnotes(QVBoxLayout* lines, const QJsonValue& entry, const QString& text, const QString& name) {
    lines->addWidget(makeLabel(text, Tone::Quiet, name));
    if (entry["unkept"].isString())
        lines->addWidget(makeIconLine(namedIcon("warning"), makeLabel(entry["unkept"].toString())));
}

// An environment's folder will do for its Python.
QString pythonAt(const QString& path) {
    return QFileInfo(path).isDir() ? path + "/bin/python" : path;
}

} // namespace

bool isFault(const Verification& check) {
    return !check.passed &&
           !QStringList{"version", "gpus", "gpu-compiler", "unused-instructions"}.contains(check.check);
}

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
    connect(again, &QPushButton::clicked, this,
            [this, work, folders, installed = installedBy(state, folders)] {
                work->start(Tr::tr("Running the wheel…"), [this, folders, installed](WorkProgress& progress) {
                    const QJsonObject report =
                        keepResults(folders, verifiedAgainKey, verifyAgain(installed, progress));
                    return [this, report] { showFrom(report); };
                });
            });
}

void VerificationView::showFrom(const QJsonObject& report) {
    const QJsonValue entry = report[verifiedAgainKey];
    if (!entry.isObject())
        return;
    QList<Verification> checks;
    for (const auto& check : entry["results"].toArray())
        checks << verificationFromJson(check.toObject());
    showChecks(checks);
    addFootnotes(m_lines, entry, Tr::tr("Verified again: %1").arg(timeOfEntry(entry)), "verified-again");
    m_told(checks);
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
    nameForReaders(other, hint);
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
                work->start(Tr::tr("Timing both by turns…"),
                            [this, folders, installed, path = other->path()](WorkProgress& progress) {
                                const QString python = pythonAt(path);
                                const QJsonObject report =
                                    keepResults(folders, speedKey, compareSpeed(installed, python, progress),
                                                {{"against", python}});
                                return [this, report] { showFrom(report); };
                            });
            });
}

void SpeedView::showFrom(const QJsonObject& report) {
    const QJsonValue entry = report[speedKey];
    if (!entry.isObject())
        return;
    clearLayout(m_lines);
    for (const auto& result : entry["results"].toArray()) {
        const Speedup speedup = speedupFromJson(result.toObject());
        m_lines->addWidget(makeLabel(describe(speedup), Tone::Plain, "speed-" + speedup.workload));
    }
    addFootnotes(m_lines, entry,
                 Tr::tr("Timed against %2: %1").arg(timeOfEntry(entry), entry["against"].toString()),
                 "speed-against");
}

} // namespace wheelwright
