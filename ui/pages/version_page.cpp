#include "ui/pages/version_page.h"

#include "base/background.h"
#include "base/error.h"
#include "base/version.h"
#include "plan/plan_file.h"
#include "record/build_folder.h"
#include "resolve/plan_checks.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/icons.h"

#include <algorithm>

namespace wheelwright {
namespace {

constexpr int gpuColumn = 1;
constexpr int readinessColumn = 2;

} // namespace

VersionPage::VersionPage(Session& session)
    : m_session(session),
      m_releases(makeTable({tr("Release"), tr("GPUs"), tr("On this machine")}, "releases")),
      m_advice(makeLabel({}, Tone::Quiet, "release-advice")),
      m_problem(makeLabel({}, Tone::Bad, "version-problem")) {
    setTitle(tr("Choose a release"));
    m_releases->hideColumn(gpuColumn);
    m_version->setObjectName("version");
    m_package->setObjectName("package");
    m_package->addItems(session.catalog()->packageNames());
    m_source->setObjectName("source");
    // In the order of SourceKind.
    m_source->addItems({tr("Download the release archive"), tr("Clone a git tag or branch"),
                        tr("An archive of mine"), tr("A folder of mine")});
    m_ref->setObjectName("source-ref");
    m_repository->setObjectName("source-repository");
    m_repository->setPlaceholderText(tr("TensorFlow's own"));

    addNamedRow(m_form, tr("&Version"), m_version);
    addNamedRow(m_form, tr("&Package"), m_package);
    addNamedRow(m_form, tr("S&ource"), m_source);
    addNamedRow(m_form, tr("&Tag or branch"), m_ref);
    addNamedRow(m_form, tr("&Repository"), m_repository);
    addNamedRow(m_form, tr("P&ath"), m_path);
    for (QWidget* row : QList<QWidget*>{m_ref, m_repository, m_path})
        m_form->setRowVisible(row, false);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel(tr("Pick one from the list, or type any version below it."), Tone::Quiet));
    layout->addWidget(m_releases, 1);
    layout->addWidget(m_advice);
    layout->addSpacing(6);
    layout->addLayout(m_form);
    layout->addWidget(m_problem);
    connectEditors();
}

void VersionPage::connectEditors() {
    connect(m_releases, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (QTreeWidgetItem* item = m_releases->selectedItems().value(0)) {
            m_version->setText(m_assessed[m_releases->indexOfTopLevelItem(item)].version);
            typeVersion(m_version->text());
        }
    });
    connect(m_version, &QLineEdit::textEdited, this, &VersionPage::typeVersion);
    connect(m_package, &QComboBox::textActivated, this, [this](const QString& package) {
        m_session.edit([&](Plan& plan) { plan.package = package; });
        assess();
    });
    connect(m_source, &QComboBox::activated, this, &VersionPage::editSource);
    connect(m_ref, &QLineEdit::textEdited, this, &VersionPage::editSource);
    connect(m_repository, &QLineEdit::textEdited, this, &VersionPage::editSource);
    connect(m_path, &PathEdit::edited, this, &VersionPage::editSource);
    connect(&m_session, &Session::draftChanged, this, &VersionPage::refresh);
    connect(&m_session, &Session::machineChanged, this, [this] {
        if (m_wasOpened)
            assess();
    });
}

void VersionPage::initializePage() {
    const Plan& plan = m_session.plan();
    m_wasOpened = true;
    m_versionProblem.clear();
    m_version->setText(plan.tensorflow);
    m_package->setCurrentText(plan.package);
    m_source->setCurrentIndex(static_cast<int>(plan.source.kind));
    m_ref->setText(plan.source.ref);
    m_repository->setText(plan.source.repository);
    m_path->setPath(plan.source.path);
    refresh();
    assess();
}

void VersionPage::assess() {
    if (m_session.isDetecting())
        return;
    inBackground(
        this,
        [plan = m_session.plan(), machine = m_session.detected(), catalog = m_session.catalog()] {
            return assessReleases(plan.package, machine, *catalog, Folders{newBuildFolder(plan)},
                                  plan.target);
        },
        [this, package = m_session.plan().package](const QList<Readiness>& releases) {
            if (package == m_session.plan().package)
                listReleases(releases);
        });
}

void VersionPage::listReleases(const QList<Readiness>& releases) {
    const QSignalBlocker blocker(m_releases);
    m_assessed = releases;
    m_releases->clear();
    m_releases->setColumnHidden(gpuColumn, std::ranges::none_of(releases, &Readiness::usesGpu));
    QString recommended = releases.first().version;
    for (const Readiness& release : releases) {
        auto* item = new QTreeWidgetItem(
            m_releases, {release.recommended ? tr("%1 (recommended)").arg(release.version) : release.version,
                         release.usesGpu ? "CUDA" : "", release.detail});
        item->setIcon(readinessColumn, namedIcon(QStringList{"done", "fetch", "warning",
                                                             "failed"}[static_cast<int>(release.state)]));
        if (release.recommended)
            recommended = release.version;
    }
    if (m_version->text().isEmpty() && m_session.plan().tensorflow.isEmpty()) {
        m_version->setText(recommended);
        typeVersion(recommended);
    }
    refresh();
}

void VersionPage::typeVersion(const QString& text) {
    m_versionProblem.clear();
    try {
        const QString version = fullVersion(text, *m_session.catalog());
        m_session.edit([&](Plan& plan) { plan.tensorflow = version; });
    } catch (const Error& error) {
        m_versionProblem = error.message();
    }
    refresh();
}

void VersionPage::editSource() {
    Plan::Source source{static_cast<SourceKind>(m_source->currentIndex())};
    if (source.kind == SourceKind::Git)
        source = {source.kind, {}, m_repository->text().trimmed(), m_ref->text().trimmed()};
    else if (source.kind != SourceKind::Release)
        source.path = m_path->path();
    m_session.edit([&](Plan& plan) { plan.source = source; });
}

QString VersionPage::problem() const {
    const Preflight& preflight = m_session.preflight();
    if (!m_versionProblem.isEmpty() || m_session.plan().tensorflow.isEmpty())
        return m_versionProblem;
    if (!preflight.setup.package)
        return unusableChoices(preflight.setup, preflight.machine).first().message;
    return problemWithSource(m_session.plan().source, preflight.machine);
}

void VersionPage::refresh() {
    const Plan& plan = m_session.plan();
    const QSignalBlocker blocker(m_releases);
    QStringList advice;
    m_releases->clearSelection();
    for (int row = 0; row < m_assessed.size(); ++row) {
        const Readiness& release = m_assessed[row];
        if (!inRange(plan.tensorflow, versionPrefix(release.version, 2)))
            continue;
        m_releases->setCurrentItem(m_releases->topLevelItem(row));
        // The table may have had to cut a long reason short.
        advice << (release.state >= Readiness::State::NeedsPackages ? release.detail : release.stockWheel);
    }
    for (const Finding& finding : m_session.preflight().findings) {
        if (finding.id == "source-version" || finding.id == "nearest-recipe")
            advice = QStringList{finding.message + ' ' + finding.remedy};
    }
    m_advice->setText(advice.join(' '));
    m_advice->setMinimumHeight(2 * fontMetrics().lineSpacing());

    const SourceKind kind = plan.source.kind;
    m_ref->setPlaceholderText('v' + plan.tensorflow);
    m_path->setKind(kind == SourceKind::Folder ? PathEdit::Kind::Folder : PathEdit::Kind::File);
    m_form->setRowVisible(m_ref, kind == SourceKind::Git);
    m_form->setRowVisible(m_repository, kind == SourceKind::Git);
    m_form->setRowVisible(m_path, kind == SourceKind::Archive || kind == SourceKind::Folder);
    m_problem->setText(problem());
    setComplete(!m_session.plan().tensorflow.isEmpty() && problem().isEmpty());
}

} // namespace wheelwright
