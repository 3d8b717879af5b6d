#include "ui/pages/version_page.h"

#include "base/background.h"
#include "base/error.h"
#include "plan/plan_file.h"
#include "record/build_folder.h"
#include "resolve/plan_checks.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/basics.h"

namespace wheelwright {

VersionPage::VersionPage(Session& session)
    : m_session(session), m_releases(new ReleaseList(session)),
      m_problem(makeLabel({}, Tone::Bad, "version-problem")) {
    setTitle(tr("Choose a release"));
    m_version->setObjectName("version");
    m_package->setObjectName("package");
    for (const Package& package : session.catalog()->packages) {
        if (m_package->findData(package.name) < 0)
            m_package->addItem(package.label.isEmpty() ? package.name
                                                       : package.name + " — " + recipeText(package.label),
                               package.name);
    }
    m_source->setObjectName("source");
    // In the order of SourceKind.
    m_source->addItems({tr("Download the release archive"), tr("Clone a git tag or branch"),
                        tr("Use a local archive"), tr("Use a local folder")});
    m_ref->setObjectName("source-ref");
    m_repository->setObjectName("source-repository");
    m_repository->setPlaceholderText(tr("The official TensorFlow repository"));

    addNamedRow(m_form, tr("&Version"), m_version);
    addNamedRow(m_form, tr("S&ource"), m_source);
    addNamedRow(m_form, tr("&Tag or branch"), m_ref);
    addNamedRow(m_form, tr("&Repository"), m_repository);
    addNamedRow(m_form, tr("P&ath"), m_path);
    for (QWidget* row : QList<QWidget*>{m_ref, m_repository, m_path})
        m_form->setRowVisible(row, false);
    auto* package = new QFormLayout; // It comes first, since it decides which releases can be built.
    addNamedRow(package, tr("&Package"), m_package);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(package);
    layout->addWidget(m_releases, 1);
    layout->addLayout(m_form);
    layout->addWidget(m_problem);
    connectEditors();
}

void VersionPage::connectEditors() {
    connect(m_releases, &ReleaseList::releaseChosen, this, [this](const QString& version) {
        m_session.choices().hasChosenRelease = true;
        m_version->setText(version);
        setVersion(version);
    });
    connect(m_releases, &ReleaseList::pythonChosen, this, &VersionPage::assess);
    connect(m_releases, &ReleaseList::filtered, this, &VersionPage::followRecommendation);
    connect(m_version, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_session.choices().hasChosenRelease = true;
        setVersion(text);
    });
    connect(m_package, &QComboBox::activated, this, [this] {
        m_session.edit([this](Plan& plan) { plan.package = m_package->currentData().toString(); });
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
    m_package->setCurrentIndex(m_package->findData(plan.package));
    m_source->setCurrentIndex(static_cast<int>(plan.source.kind));
    m_ref->setText(plan.source.ref);
    m_repository->setText(plan.source.repository);
    m_path->setPath(plan.source.path);
    assess();
}

bool VersionPage::validatePage() {
    m_session.choices().hasChosenRelease = !m_session.plan().tensorflow.isEmpty();
    return true;
}

void VersionPage::assess() {
    m_isAssessing = true;
    const int number = ++m_assessments;
    refresh();
    if (m_session.isDetecting())
        return;
    // Only these choices are copied. The others are specific to one release.
    const Plan& plan = m_session.plan();
    Plan choices{
        .package = plan.package, .target = plan.target, .overriddenFindings = plan.overriddenFindings};
    if (isPythonVersion(plan.tools.python))
        choices.tools.python = plan.tools.python;
    if (plan.configure.contains("TF_NEED_CUDA"))
        choices.configure["TF_NEED_CUDA"] = plan.configure["TF_NEED_CUDA"];
    inBackground(
        this,
        [choices, machine = m_session.detected(), catalog = m_session.catalog()] {
            return assessReleases(choices.package, machine, *catalog, Folders{newBuildFolder(choices)},
                                  choices);
        },
        [this, number](const QList<Readiness>& releases) {
            if (number != m_assessments)
                return;
            m_isAssessing = false;
            m_releases->list(releases);
        });
}

void VersionPage::followRecommendation() {
    if (!m_session.choices().hasChosenRelease && !m_releases->recommended().isEmpty()) {
        m_version->setText(m_releases->recommended());
        setVersion(m_version->text());
    }
    refresh();
}

void VersionPage::setVersion(const QString& text) {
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
        return unusableChoices(preflight.setup, preflight.machine).first().message.text();
    return problemWithSource(m_session.plan().source, preflight.machine).text();
}

void VersionPage::refresh() {
    const Plan& plan = m_session.plan();
    if (!isCurrent() && m_versionProblem.isEmpty()) // a finding's button may have changed the release
        m_version->setText(plan.tensorflow);
    m_releases->refresh();
    const SourceKind kind = plan.source.kind;
    m_ref->setPlaceholderText('v' + plan.tensorflow);
    m_path->setKind(kind == SourceKind::Folder ? PathEdit::Kind::Folder : PathEdit::Kind::File);
    m_form->setRowVisible(m_ref, kind == SourceKind::Git);
    m_form->setRowVisible(m_repository, kind == SourceKind::Git);
    m_form->setRowVisible(m_path, kind == SourceKind::Archive || kind == SourceKind::Folder);
    setTextOrHide(m_problem, problem());
    const bool mayChange = m_isAssessing && !m_session.choices().hasChosenRelease;
    setComplete(!plan.tensorflow.isEmpty() && problem().isEmpty() && !mayChange);
}

} // namespace wheelwright
