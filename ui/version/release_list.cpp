#include "ui/version/release_list.h"

#include "base/version.h"
#include "guide/goal.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/card.h"
#include "ui/widgets/icons.h"

#include <algorithm>

namespace wheelwright {
namespace {

enum ReleaseColumn { ReleaseName, Pythons, GpuUse, OfficialWheel, Proven, StateHere };

constexpr auto pythonOfTarget = "target";

QString pythonRangeText(const FactTable& release) {
    QStringList versions = pythonsOf(release);
    QStringList parts;
    if (versions.removeOne("2.7"))
        parts << "2.7";
    if (!versions.isEmpty())
        parts << (versions.size() == 1 ? versions.first() : versions.last() + "–" + versions.first());
    return parts.join(", ");
}

bool hasGpu(const Session& session) {
    return !session.detected().graphics.gpus.isEmpty() || !session.plan().target.gpus.isEmpty();
}

} // namespace

ReleaseList::ReleaseList(Session& session)
    : m_session(session), m_headline(makeLargeHeading(tr("Looking…"))),
      m_reason(makeLabel({}, Tone::Quiet, "recommendation-reason")),
      m_accept(makeButton(tr("Use this release"), "accept-recommendation")),
      m_table(makeTable(
          {tr("Release"), "Python", "GPU", tr("Official wheel"), tr("Proven by us"), tr("On this machine")},
          "releases")),
      m_advice(makeLabel({}, Tone::Quiet, "release-advice")) {
    m_headline->setObjectName("recommendation");
    m_python->setObjectName("python-filter");
    m_python->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_gpuOnly->setObjectName("gpu-filter");
    m_table->hideColumn(GpuUse);
    m_table->setMinimumHeight(5 * fontMetrics().lineSpacing());
    m_advice->setAlignment(Qt::AlignTop);
    m_advice->setMinimumHeight(3 * fontMetrics().lineSpacing());
    auto* recommendation = new QGridLayout;
    recommendation->setVerticalSpacing(2);
    recommendation->addWidget(m_headline, 0, 0);
    recommendation->addWidget(m_reason, 1, 0);
    recommendation->addWidget(m_accept, 0, 1, 2, 1);
    recommendation->setColumnStretch(0, 1);
    auto* python = new QFormLayout;
    addNamedRow(python, tr("For P&ython"), m_python);
    QHBoxLayout* filters = makeRow({m_gpuOnly, nullptr});
    filters->insertLayout(0, python);
    filters->setSpacing(18);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeCard(recommendation));
    layout->addLayout(filters);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_advice);
    m_accept->hide();
    m_gpuOnly->hide();

    connect(m_table, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (QTreeWidgetItem* item = m_table->selectedItems().value(0))
            emit releaseChosen(m_assessed[m_table->indexOfTopLevelItem(item)].version);
    });
    connect(m_accept, &QPushButton::clicked, this, [this] { emit releaseChosen(recommended()); });
    connect(m_python, &QComboBox::activated, this, &ReleaseList::choosePython);
    connect(m_gpuOnly, &QCheckBox::clicked, this, [this](bool isOn) {
        m_session.choices().needsGpu = isOn;
        dropChoiceOutsideFilter();
        applyFilter();
    });
}

ReleaseFilter ReleaseList::filter() const {
    const Plan& plan = m_session.plan();
    const bool takesAny = buildsLibrary(m_session.plan(), *m_session.catalog()) ||
                          (m_ignoresTargetPython && !isPythonVersion(plan.tools.python));
    return {takesAny ? QStringList() : wantedPythons(plan),
            m_session.choices().needsGpu && hasGpu(m_session)};
}

void ReleaseList::listPythons() {
    const Plan& plan = m_session.plan();
    QStringList versions;
    for (const FactTable& release : m_session.catalog()->releases)
        versions << pythonsOf(release);
    if (isPythonVersion(plan.tools.python))
        versions << plan.tools.python;
    versions.removeDuplicates();
    std::ranges::sort(versions, isNewer);
    m_python->clear();
    if (!plan.target.python.isEmpty() && !m_ignoresTargetPython)
        m_python->addItem(tr("The target's (%1)").arg(plan.target.python), pythonOfTarget);
    m_python->addItem(tr("Any version"), QString(""));
    for (const QString& version : std::as_const(versions))
        m_python->addItem(version, version);
    m_python->setCurrentIndex(isPythonVersion(plan.tools.python) ? m_python->findData(plan.tools.python) : 0);
}

// Filtering by a Python version also selects that version for the build.
void ReleaseList::choosePython() {
    const QString choice = m_python->currentData().toString();
    m_ignoresTargetPython = choice.isEmpty();
    m_session.edit([&](Plan& plan) {
        if (isPythonVersion(choice))
            plan.tools.python = choice;
        else if (isPythonVersion(plan.tools.python))
            plan.tools.python.clear();
    });
    dropChoiceOutsideFilter();
    emit pythonChosen();
}

// If the filter hides the chosen release, the plan follows the recommendation again.
void ReleaseList::dropChoiceOutsideFilter() {
    const Plan& plan = m_session.plan();
    if (plan.source.kind == SourceKind::Release && !plan.tensorflow.isEmpty() &&
        !filter().admits(m_session.preflight().setup))
        m_session.choices().hasChosenRelease = false;
}

const Guide::Level& ReleaseList::proofOf(const Readiness& release) const {
    return m_session.guide()->proofOf(release.setup.release->id, release.usesGpu);
}

void ReleaseList::list(const QList<Readiness>& releases) {
    const QSignalBlocker blocker(m_table);
    m_assessed = releases;
    setRowCount(m_table, releases.size());
    for (int row = 0; row < releases.size(); ++row) {
        const Readiness& release = releases[row];
        QTreeWidgetItem* item = m_table->topLevelItem(row);
        item->setText(Pythons, pythonRangeText(*release.setup.release));
        item->setText(GpuUse, canUseGpu(release.setup) ? tr("Yes") : tr("No"));
        item->setText(OfficialWheel, officialWheelVerdict(release, *m_session.guide()));
        const QString proof = recipeText(proofOf(release).label);
        item->setText(Proven, release.usesGpu ? tr("%1 (GPU)").arg(proof) : proof);
        item->setToolTip(Proven, recipeText(proofOf(release).help));
        item->setText(StateHere, release.detail);
        item->setIcon(StateHere, namedIcon(QStringList{"done", "fetch", "warning",
                                                       "failed"}[static_cast<int>(release.state)]));
    }
    m_table->setColumnHidden(GpuUse, !hasGpu(m_session));
    const bool isLibrary = buildsLibrary(m_session.plan(), *m_session.catalog());
    for (const ReleaseColumn column : {Pythons, OfficialWheel})
        m_table->setColumnHidden(column, isLibrary);
    findChild<QFormLayout*>()->setRowVisible(m_python, !isLibrary);
    m_gpuOnly->setVisible(hasGpu(m_session));
    m_gpuOnly->setChecked(m_session.choices().needsGpu);
    listPythons();
    applyFilter();
    m_table->scrollToItem(m_table->currentItem());
}

void ReleaseList::applyFilter() {
    const ReleaseFilter wanted = filter();
    m_recommendation = recommend(m_assessed, wanted);
    {
        const QSignalBlocker blocker(m_table);
        for (int row = 0; row < m_assessed.size(); ++row) {
            const QString& version = m_assessed[row].version;
            QTreeWidgetItem* item = m_table->topLevelItem(row);
            item->setText(ReleaseName, version);
            QFont font = m_table->font();
            font.setBold(version == recommended());
            item->setFont(ReleaseName, font);
            item->setHidden(!wanted.admits(m_assessed[row].setup));
        }
    }
    m_headline->setText(recommended().isEmpty() ? m_recommendation.reason
                                                : tr("Recommended: TensorFlow %1").arg(recommended()));
    m_reason->setText(recommended().isEmpty() ? tr("Change a filter, or type a version below.")
                                              : m_recommendation.reason);
    emit filtered();
}

// Repeats the row's details in full, because the table may have truncated them.
QString ReleaseList::adviceOn(const Readiness& release) const {
    QStringList sentences{recipeText(proofOf(release).help)};
    if (const Answer* gpu = gpuAnswer(release.setup); gpu && hasGpu(m_session))
        sentences << gpu->origin;
    if (release.state == Readiness::State::FetchesTools)
        sentences << tr("%1.").arg(release.detail);
    sentences << (release.state >= Readiness::State::NeedsPackages ? release.detail : release.stockWheel);
    sentences.removeAll(QString());
    return sentences.join(' ');
}

void ReleaseList::refresh() {
    const QString& chosen = m_session.plan().tensorflow;
    const QSignalBlocker blocker(m_table);
    QString advice;
    m_table->clearSelection();
    for (int row = 0; row < m_assessed.size(); ++row) {
        if (inRange(chosen, versionPrefix(m_assessed[row].version, 2))) {
            m_table->setCurrentItem(m_table->topLevelItem(row));
            advice = adviceOn(m_assessed[row]);
        }
    }
    for (const Finding& finding : m_session.preflight().findings) {
        if (finding.id == "source-version" || finding.id == "nearest-recipe")
            advice = finding.withRemedy().text();
    }
    m_advice->setText(advice);
    m_accept->setVisible(!recommended().isEmpty() && recommended() != chosen);
}

} // namespace wheelwright
